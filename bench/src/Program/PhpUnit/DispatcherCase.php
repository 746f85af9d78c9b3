<?php

declare(strict_types=1);

namespace Bench\Program\PhpUnit;

use Generator;
use PHPUnit\Framework\Attributes\DataProvider;
use PHPUnit\Framework\TestCase;
use Psr\Log\LoggerInterface;
use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\EventDispatcher\GenericEvent;

/** The tests that the test run runs: a fixture, a mock, an exception and a data provider. */
final class DispatcherCase extends TestCase
{
    public static int $cases = 0;

    private EventDispatcher $events;

    /** @return Generator<int, array{int}> */
    public static function orders(): Generator
    {
        for ($i = 0; $i < self::$cases; $i++) {
            yield [$i];
        }
    }

    protected function setUp(): void
    {
        $this->events = new EventDispatcher();
    }

    #[DataProvider('orders')]
    public function testListenerLogs(int $order): void
    {
        $log = $this->createMock(LoggerInterface::class);
        $log->expects($this->once())->method('info')->with('paid', ['order' => $order]);
        $this->events->addListener('paid', fn (GenericEvent $event) => $log->info('paid', $event->getArguments()));

        $event = $this->events->dispatch(new GenericEvent(null, ['order' => $order]), 'paid');

        $this->assertEquals(new GenericEvent(null, ['order' => $order]), $event);
    }

    #[DataProvider('orders')]
    public function testMissingArgumentThrows(int $order): void
    {
        $this->events->addListener('paid', fn (GenericEvent $event): mixed => $event->getArgument("order$order"));
        $this->expectExceptionMessage("order$order");

        $this->events->dispatch(new GenericEvent(), 'paid');
    }
}

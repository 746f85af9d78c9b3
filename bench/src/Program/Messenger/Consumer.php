<?php

declare(strict_types=1);

namespace Bench\Program\Messenger;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Random\Engine\Mt19937;
use Random\Randomizer;
use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Event\WorkerMessageFailedEvent;
use Symfony\Component\Messenger\Event\WorkerRunningEvent;
use Symfony\Component\Messenger\EventListener\ResetMemoryUsageListener;
use Symfony\Component\Messenger\EventListener\StopWorkerOnMessageLimitListener;
use Symfony\Component\Messenger\Handler\HandlersLocator;
use Symfony\Component\Messenger\MessageBus;
use Symfony\Component\Messenger\Middleware\HandleMessageMiddleware;
use Symfony\Component\Messenger\Transport\InMemory\InMemoryTransport;
use Symfony\Component\Messenger\Transport\Serialization\PhpSerializer;
use Symfony\Component\Messenger\Worker;

/** A Messenger worker whose queue runs dry after each message. Messenger then calls gc_collect_cycles(). */
final class Consumer extends Program
{
    private const MESSAGES = 8000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $shop = new Shop();
        $handler = fn (PriceOrder $message): bool => hash_update($output, "{$shop->price($message)}\n");
        $bus = new MessageBus([new HandleMessageMiddleware(new HandlersLocator([PriceOrder::class => [$handler]]))]);
        $queue = new InMemoryTransport(new PhpSerializer());

        $events = new EventDispatcher();
        $events->addSubscriber(new ResetMemoryUsageListener());
        $events->addSubscriber(new StopWorkerOnMessageLimitListener((int) (self::MESSAGES * $scale)));
        $events->addListener(WorkerMessageFailedEvent::class, function (WorkerMessageFailedEvent $event): never {
            throw $event->getThrowable();
        });
        $random = new Randomizer(new Mt19937(1));
        $refill = function (WorkerRunningEvent $event) use ($queue, $random): void {
            if ($event->isWorkerIdle()) {
                $queue->reset();
                $articles = array_map(fn (): int => $random->getInt(0, Shop::ARTICLES - 1), range(1, 20));
                $queue->send(new Envelope(new PriceOrder($articles)));
            }
        };
        $events->addListener(WorkerRunningEvent::class, $refill);
        (new Worker(['orders' => $queue], $bus, $events))->run(['sleep' => 0]);
    }
}

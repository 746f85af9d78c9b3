<?php

require_once __DIR__ . '/holders.inc';

// One way for a vertex of the random graph to point to another.
final class LinkKind
{
    // A closed generator or fiber lets go of its target, so such a link is not durable.
    public function __construct(public Closure $wrap, public Closure $unwrap, public bool $durable = true)
    {
    }

    /** @return list<LinkKind> */
    public static function all(): array
    {
        $direct = new self(fn ($target) => $target, fn ($link) => $link);
        $kinds = [
            ...array_fill(0, 8, $direct),
            new self(fn ($target) => [$target], fn ($link) => $link[0]),
            new self(fn ($target) => ['key' => [$target, $target]], fn ($link) => $link['key'][1]),
            new self(fn ($target) => [&$target, &$target], fn ($link) => $link[1]),
            new self(fn ($target) => array_pad([$target], 1100, 0), fn ($link) => $link[0]),
            new self(fn ($target) => [array_pad([[$target]], 1100, 0)], fn ($link) => $link[0][0][0]),
            new self(self::arrayThatHoldsItself(...), fn ($link) => $link['self']['target']),
            new self(self::arraysThatHoldEachOther(...), fn ($link) => $link['other']['other']['other'][0]),
            new self(self::referenceToArray(...), fn ($link) => $link[1]->next[0]),
            new self(fn ($target) => fn () => $target, fn ($link) => $link()),
            new self(fn ($target) => (fn () => $this)->bindTo($target), fn ($link) => $link()),
            new self(fn ($target) => (object) ['next' => $target], fn ($link) => $link->next),
            new self(fn ($target) => having(new FailureNode(), $target), fn ($link) => $link->next),
            new self(fn ($target) => having(new StorageNode(), $target), fn ($link) => $link->next),
            new self(
                fn ($target) => after(new SplObjectStorage(), 'offsetSet', $target),
                fn ($link) => after($link, 'rewind')->current(),
            ),
            new self(fn ($target) => SplFixedArray::fromArray([$target]), fn ($link) => $link[0]),
            new self(fn ($target) => after(new SplQueue(), 'push', $target), fn ($link) => $link->top()),
            new self(fn ($target) => after(new SplMinHeap(), 'insert', $target), fn ($link) => $link->top()),
            new self(fn ($target) => new ArrayObject([$target]), fn ($link) => $link[0]),
            new self(self::weakMapWithItsKey(...), fn ($link) => $link['map'][$link['key']]),
            new self(fn ($target) => after(pausing($target), 'next'), fn ($link) => $link->current(), durable: false),
        ];
        // The collector of earlier versions cannot see into a fiber.
        if (PHP_VERSION_ID >= 80202) {
            $kinds[] = new self(self::suspendedFiber(...), fn ($link) => $link->resume()->get(), durable: false);
        }
        return $kinds;
    }

    private static function arrayThatHoldsItself(object $target): array
    {
        $array = ['target' => $target];
        $array['self'] = &$array;
        return $array;
    }

    private static function arraysThatHoldEachOther(object $target): array
    {
        $second = [$target];
        $first = ['other' => &$second];
        $second['other'] = &$first;
        return $first;
    }

    // An array and an object share the reference, and the array behind it leads back to the object.
    private static function referenceToArray(object $target): array
    {
        $holder = new Node();
        $holder->next = [$target, $holder];
        return [&$holder->next, $holder];
    }

    private static function weakMapWithItsKey(object $target): array
    {
        $link = ['map' => new WeakMap(), 'key' => new Node()];
        $link['map'][$link['key']] = $target;
        return $link;
    }

    // The stock collector would not see the target as an argument of suspend().
    private static function suspendedFiber(object $target): Fiber
    {
        return after(new Fiber(static function (object $target) {
            while (true) {
                Fiber::suspend(WeakReference::create($target));
            }
        }), 'start', $target);
    }
}

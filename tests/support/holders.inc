<?php

require_once __DIR__ . '/common.inc';

class DatedNode extends DateTimeImmutable
{
    public $next;
}

class FailureNode extends RuntimeException
{
    public $next;
}

class StorageNode extends SplObjectStorage
{
    public $next;
}

class FixedNode extends SplFixedArray
{
    public $next;
}

function having(object $holder, mixed $value): object
{
    $holder->next = $value;
    return $holder;
}

function after(object $holder, string $method, mixed ...$arguments): object
{
    $holder->$method(...$arguments);
    return $holder;
}

function pausing(mixed $value): Generator
{
    yield 1;
    yield $value;
}

// Every way in which an admitted object can hold another: name => function from the held to the holder.
function holders(): array
{
    $holders = [
        'declared property' => fn ($held) => having(new Node(), $held),
        'dynamic property' => fn ($held) => having(new stdClass(), $held),
        'array cast to an object' => fn ($held) => (object) ['next' => $held],
        'nested array' => fn ($held) => having(new Node(), ['key' => [[$held]]]),
        'built property table' => function ($held) {
            $holder = having(new Node(), $held);
            get_object_vars($holder);
            return $holder;
        },
        'reference' => function ($held) {
            $holder = new Node();
            $holder->next = &$held;
            $holder->data = [&$held];
            return $holder;
        },
        'closure variable' => fn ($held) => fn () => $held,
        'closure reference' => fn ($held) => function () use (&$held) {
        },
        'closure $this' => fn ($held) => (fn () => $this)->bindTo($held),
        'new generator' => fn ($held) => pausing($held),
        'suspended generator' => fn ($held) => after(pausing($held), 'current'),
        'yielded value' => fn ($held) => after(pausing($held), 'next'),
        'delegating generator' => fn ($held) => after((fn ($inner) => yield from $inner)(pausing($held)), 'current'),
        'new fiber' => fn ($held) => new Fiber(fn () => $held),
        'suspended fiber' => fn ($held) => after(new Fiber(fn ($kept) => Fiber::suspend()), 'start', $held),
        'finished fiber' => fn ($held) => after(new Fiber(fn ($result) => $result), 'start', $held),
        'exception' => fn ($held) => having(new FailureNode(), $held),
        'previous exception' => fn ($held) => new Error('', 0, having(new FailureNode(), $held)),
        'date subclass' => fn ($held) => having(new DatedNode('2020-01-01'), $held),
        'SplObjectStorage key' => fn ($held) => after(new SplObjectStorage(), 'offsetSet', $held),
        'SplObjectStorage data' => fn ($held) => after(new SplObjectStorage(), 'offsetSet', new Node(), $held),
        'SplObjectStorage subclass' => fn ($held) => having(new StorageNode(), $held),
        'SplFixedArray' => fn ($held) => SplFixedArray::fromArray([$held]),
        'SplFixedArray subclass' => fn ($held) => having(new FixedNode(1), $held),
        'SplQueue' => fn ($held) => after(new SplQueue(), 'push', $held),
        'SplMinHeap' => fn ($held) => after(new SplMinHeap(), 'insert', $held),
        'SplPriorityQueue' => fn ($held) => after(new SplPriorityQueue(), 'insert', $held, 1),
        'IteratorIterator' => fn ($held) => new IteratorIterator(new ArrayIterator([$held])),
        'MultipleIterator' => fn ($held) => after(new MultipleIterator(), 'attachIterator', pausing($held)),
    ];
    if (extension_loaded('ds')) {
        $holders += [
            'Ds\Vector' => fn ($held) => new Ds\Vector([$held]),
            'Ds\Deque' => fn ($held) => new Ds\Deque([$held]),
            'Ds\Map' => fn ($held) => new Ds\Map(['key' => $held]),
            'Ds\Set' => fn ($held) => new Ds\Set([$held]),
            'Ds\Pair' => fn ($held) => new Ds\Pair('key', $held),
        ];
    }
    if (PHP_VERSION_ID >= 80400) {
        $class = new ReflectionClass(Node::class);
        $holders += [
            'lazy ghost' => fn ($held) => $class->newLazyGhost(fn ($ghost) => touch_value($held)),
            'lazy proxy' => fn ($held) => $class->newLazyProxy(fn () => having(new Node(), $held)),
            'initialised proxy' => function ($held) use ($class) {
                $proxy = $class->newLazyProxy(fn () => new Node());
                return having($proxy, $held);
            },
        ];
    }
    return $holders;
}

// A dead cycle through a holder, which $hide is given first. Returns a probe of the cycle's plain member.
function dead_cycle_through(Closure $hold, callable $hide): Probe
{
    $member = new Node();
    $member->next = $hold($member);
    $hide($member->next);
    return new Probe($member);
}

// The holders whose content the stock collector of this PHP can see. Older versions miss a few.
function transparent_holders(): array
{
    $holders = array_filter(holders(), function (Closure $hold) {
        $member = cycle();
        $member->next = $hold($member);
        $weak = WeakReference::create($member);
        unset($member);
        settle();
        if ($weak->get() === null) {
            return true;
        }
        $weak->get()->next = null;
        return false;
    });
    count($holders) >= 26 or throw new LogicException('Too few holders: ' . implode(', ', array_keys($holders)));
    settle();
    return $holders;
}

// The names of the cases for which $holds returns false.
function failing(array $cases, Closure $holds): array
{
    return array_keys(array_filter($cases, fn ($case) => !$holds($case)));
}

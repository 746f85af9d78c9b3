<?php

class Node
{
    public $self;
    public $next;
    public $data;
}

// Says so when it is destructed.
class Loud extends Node
{
    public function __construct(public string $name)
    {
    }

    public function __destruct()
    {
        echo "{$this->name} destructed\n";
    }
}

// Runs a callback as its destructor.
class OnDestruct extends Node
{
    public function __construct(private Closure $callback)
    {
    }

    public function __destruct()
    {
        ($this->callback)($this);
    }
}

// Tells whether an object still exists. WeakReference::get() would make it a possible root, and so mend
// the very fault that many tests look for.
final class Probe
{
    private WeakMap $map;

    public function __construct(object $object)
    {
        $this->map = new WeakMap();
        $this->map[$object] = true;
    }

    public function alive(): bool
    {
        return count($this->map) === 1;
    }
}

function show(string $label, mixed $value): void
{
    echo $label, ': ', is_string($value) ? $value : json_encode($value), "\n";
}

// Valgrind and the sanitizers need the system allocator. Without PHP's own there is no fast shutdown,
// no memory_limit and no memory_get_usage().
function has_php_allocator(): bool
{
    return getenv('USE_ZEND_ALLOC') !== '0';
}

function scaled(int $native, int $underMemoryChecker): int
{
    return has_php_allocator() ? $native : $underMemoryChecker;
}

// Passing a value takes a reference and drops it, which makes the value a possible root.
function touch_value(mixed $value): void
{
}

function roots(): int
{
    return gc_status()['roots'];
}

function becomes_root(object $object): bool
{
    gc_collect_cycles();
    $before = roots();
    touch_value($object);
    return roots() > $before;
}

function cycle(object $object = new Node()): object
{
    $object->self = $object;
    return $object;
}

function ignored(object $object): object
{
    gc_ignore($object) or throw new LogicException('Not admitted: ' . $object::class);
    return $object;
}

// Leaves a dead cycle that owns $value.
function bury(mixed $value): void
{
    cycle()->next = $value;
}

function count_alive(array $probes): int
{
    return count(array_filter($probes, fn (Probe $probe) => $probe->alive()));
}

// Collects once for each generation of garbage that destructors can leave in these tests.
function settle(callable|string $collect = 'gc_collect_cycles'): void
{
    for ($round = 0; $round < 4; $round++) {
        $collect();
    }
}

<?php

// The moments at which a built-in object's get_gc would report values that are freed or not yet there.

require_once __DIR__ . '/freezing.inc';

// Calls $GLOBALS['meddle'], which reads the heap or suspends the fiber.
function meddle(): int
{
    $GLOBALS['meddle']();
    return 0;
}

// With no roots left, stock PHP would not look into the object either.
function prepared(object $object): object
{
    gc_collect_cycles();
    GcIgnore\freeze();
    return $object;
}

final class MeddlingHeap extends SplMinHeap
{
    public bool $filled = false;

    protected function compare(mixed $left, mixed $right): int
    {
        return $this->filled ? meddle() : 0;
    }
}

final class MeddlingText
{
    public function __toString(): string
    {
        return (string) meddle();
    }
}

final class MeddlingDefault
{
    public function __construct()
    {
        meddle();
    }
}

final class MeddlingLevel extends RecursiveArrayIterator
{
    public function __destruct()
    {
        meddle();
    }
}

function meddling_heap(): SplHeap
{
    $heap = new MeddlingHeap();
    for ($index = 0; $index < 4; $index++) {
        $heap->insert(new Node());
    }
    $heap->filled = true;
    return $heap;
}

function empty_heaps(): void
{
    $heap = prepared(meddling_heap());
    $heap->next();
    foreach (prepared(meddling_heap()) as $item) {
        unset($item);
    }
    foreach (prepared(heap_of_texts()) as $item) {
        unset($item);
    }
    $heap = heap_of_texts();
    foreach (prepared($heap) as $item) {
        unset($item);
    }
}

// Its comparisons run PHP code, but none of its own methods.
function heap_of_texts(): SplHeap
{
    $meddle = $GLOBALS['meddle'];
    $GLOBALS['meddle'] = fn () => null;
    $heap = new SplMinHeap();
    foreach ([[0, new Node()], [1, 'b'], [1, new MeddlingText()], [1, 'c'], [2, 1]] as $item) {
        $heap->insert($item);
    }
    $GLOBALS['meddle'] = $meddle;
    return $heap;
}

function clear_cache(): void
{
    $source = new ArrayIterator([new Node(), new OnDestruct(meddle(...)), 1]);
    $caching = new CachingIterator($source, CachingIterator::FULL_CACHE);
    iterator_count($caching);
    $source[0] = $source[1] = null;
    prepared($caching)->rewind();
}

function leave_levels(): void
{
    $recursive = new RecursiveIteratorIterator(new MeddlingLevel([[[1]]]));
    foreach ($recursive as $item) {
        prepared($recursive);
        break;
    }
    foreach (new RecursiveIteratorIterator(new MeddlingLevel([[[1]]])) as $item) {
        prepared($recursive);
        break;
    }
}

function closes_with_temporaries(): Generator
{
    try {
        foreach ([new Node()] as $item) {
            foreach ([new OnDestruct(meddle(...))] as $item) {
                unset($item);
                yield;
            }
        }
    } finally {
        echo "generator closed\n";
    }
}

function delegates_in_a_call(): Generator
{
    max([new Node()], yield from [new Node(), new OnDestruct(meddle(...))]);
}

function throw_into_generator(): void
{
    $generator = prepared(after(delegates_in_a_call(), 'current'));
    try {
        $generator->throw(new LogicException());
    } catch (LogicException) {
    }
}

function with_defaults(object $skipped = new MeddlingDefault(), int $named = 0): void
{
    [$first, $second, $third] = [1, 2, 3];
}

function fill_in_arguments(): void
{
    // Leaves stale pointers where the next call's variables will be.
    (function (object $object) {
        [$first, $second, $third, $fourth, $fifth] = [$object, $object, $object, $object, $object];
    })(new Node());
    with_defaults(named: 1);
}

function unwind_through_a_call(): void
{
    try {
        max([new Node(), new OnDestruct(meddle(...))], intdiv(1, count([])));
    } catch (DivisionByZeroError) {
    }
}

// Calls $read at each such moment: from within, and then while the moment lasts in a suspended fiber.
function meet_changing_objects(Closure $read, bool $collects = false): void
{
    $GLOBALS['meddle'] = $read;
    empty_heaps();
    echo "heaps emptied\n";
    clear_cache();
    echo "cache cleared\n";
    leave_levels();
    echo "levels left\n";
    $generator = prepared(after(closes_with_temporaries(), 'current'));
    $generator = null;
    // With no extension loaded, PHP 8.1.13 crashes in zend_gc_root_tmpvars on any collection at this moment.
    if (!$collects || PHP_VERSION_ID >= 80200) {
        throw_into_generator();
    }
    echo "generator thrown into\n";
    fill_in_arguments();
    echo "arguments filled in\n";

    $GLOBALS['meddle'] = fn () => Fiber::getCurrent() === null ? null : Fiber::suspend();
    $inDestructors = PHP_VERSION_ID >= 80400 ? ['clear_cache', 'throw_into_generator', 'unwind_through_a_call'] : [];
    foreach (['empty_heaps', 'fill_in_arguments', ...$inDestructors] as $action) {
        $fiber = new Fiber($action);
        for ($fiber->start(); !$fiber->isTerminated(); $fiber->resume()) {
            GcIgnore\freeze();
            try {
                throw new LogicException('The engine remembers only where the last exception was thrown');
            } catch (LogicException) {
                $read();
            }
        }
    }
    echo "fibers resumed\n";
}

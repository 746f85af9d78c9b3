--TEST--
No interrupt runs the collector while a heap shows it the element that it has just freed
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Passes the memory goal, and returns how many collections ran meanwhile.
function collections_while_growing(): int
{
    $runs = gc_status()['runs'];
    cycle();
    $text = str_repeat('x', 100 << 20);
    touch_value(1);
    return gc_status()['runs'] - $runs;
}

trait Counting
{
    public ?int $collections = null;

    public function COMPARE($one, $other): int
    {
        if ($this->collections === 0) {
            $this->collections = -1;
            $this->collections = 1 + array_map(fn () => collections_while_growing(), [1])[0];
        }
        return 0;
    }
}

class Heap extends SplHeap
{
    use Counting;
}

class Queue extends SplPriorityQueue
{
    use Counting;
}

function start_afresh(): void
{
    ini_set('gcignore.auto', '0');
    ini_set('gcignore.auto', '1');
    touch_value(str_repeat('x', 3 << 20));
}

$walks = [
    'foreach' => function ($heap) {
        foreach ($heap as $node) {
        }
    },
    'iterator_count' => 'iterator_count',
    'next' => fn ($heap) => $heap->next(),
];
foreach ($walks as $name => $walk) {
    foreach ([new Heap(), new Queue()] as $heap) {
        for ($index = 0; $index < 8; $index++) {
            $heap instanceof Heap ? $heap->insert(new Node()) : $heap->insert(new Node(), $index);
        }
        start_afresh();
        $heap->collections = 0;
        $walk($heap);
        show("$name, " . $heap::class, $heap->collections - 1);
    }
}

start_afresh();
new OnDestruct(fn () => show('a brief destructor', collections_while_growing()));
start_afresh();
new OnDestruct(function () {
    for ($turn = 0; $turn < 100 && collections_while_growing() === 0; $turn++) {
    }
    show('a destructor that goes on', $turn < 100);
});

// The cache is emptied in place, also while a variable has it.
$cache = new CachingIterator(new EmptyIterator(), CachingIterator::FULL_CACHE);
$cache['first'] = new Node();
$cache['second'] = new OnDestruct(function () {
    for ($turn = 0, $collections = 0; $turn < 30; $turn++) {
        $collections += collections_while_growing();
    }
    show('a destructor while a cache is emptied', $collections);
});
start_afresh();
$cache->rewind();
start_afresh();
show('elsewhere', collections_while_growing());
?>
--EXPECT--
foreach, Heap: 0
foreach, Queue: 0
iterator_count, Heap: 0
iterator_count, Queue: 0
next, Heap: 0
next, Queue: 0
a brief destructor: 0
a destructor that goes on: true
a destructor while a cache is emptied: 0
elsewhere: 1

--TEST--
No collection is brought about while a heap shows it the element that it has just freed
--INI--
gcignore.auto=1
gcignore.full_interval=0.001
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

trait Counting
{
    public ?int $collections = null;

    public function COMPARE($one, $other): int
    {
        if ($this->collections === 0) {
            $this->collections = -1;
            $this->collections = 1 + array_map(fn () => collections_under_pressure(), [1])[0];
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

prepare_pressure();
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
        $heap->collections = 0;
        $walk($heap);
        show("$name, " . $heap::class, $heap->collections - 1);
    }
}

lingering('a destructor');

// The cache is emptied in place, also while a variable has it.
$cache = new CachingIterator(new EmptyIterator(), CachingIterator::FULL_CACHE);
$cache['first'] = new Node();
$cache['second'] = lingering('a destructor while a cache is emptied');
$cache->rewind();
show('collects elsewhere', collections_under_pressure() > 0);
?>
--EXPECT--
foreach, Heap: 0
foreach, Queue: 0
iterator_count, Heap: 0
iterator_count, Queue: 0
next, Heap: 0
next, Queue: 0
a destructor: 0
a destructor while a cache is emptied: 0
collects elsewhere: true

--TEST--
A full collection does not look into a built-in object that still points to values it has freed
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

function collects(): OnDestruct
{
    return new OnDestruct(fn () => GcIgnore\collect_full());
}

// With no roots left, stock PHP would not look into the object either.
function prepared(object $object): object
{
    gc_collect_cycles();
    GcIgnore\freeze();
    return $object;
}

final class CollectingHeap extends SplMinHeap
{
    protected function compare(mixed $left, mixed $right): int
    {
        return GcIgnore\collect_full();
    }
}

function heap(): SplHeap
{
    $heap = new CollectingHeap();
    for ($index = 0; $index < 4; $index++) {
        $heap->insert(new Node());
    }
    return $heap;
}

final class CollectingText
{
    public function __toString(): string
    {
        return (string) GcIgnore\collect_full();
    }
}

final class Level extends RecursiveArrayIterator
{
    public function __destruct()
    {
        GcIgnore\collect_full();
    }
}

function closes_with_temporaries(): Generator
{
    try {
        foreach ([new Node()] as $item) {
            foreach ([collects()] as $item) {
                unset($item);
                yield;
            }
        }
    } finally {
        echo "generator closed\n";
    }
}

$heap = prepared(heap());
$heap->next();
foreach (prepared(heap()) as $item) {
    unset($item);
}
$heap = new SplMinHeap();
foreach ([[0, new Node()], [1, 'b'], [1, new CollectingText()], [1, 'c'], [2, 1]] as $item) {
    $heap->insert($item);
}
foreach (prepared($heap) as $item) {
    unset($item);
}
echo "heaps emptied\n";

$source = new ArrayIterator([new Node(), collects(), 1]);
$caching = new CachingIterator($source, CachingIterator::FULL_CACHE);
iterator_count($caching);
$source[0] = $source[1] = null;
prepared($caching)->rewind();
echo "cache cleared\n";

$recursive = new RecursiveIteratorIterator(new Level([[[1]]]));
foreach ($recursive as $item) {
    prepared($recursive);
    break;
}
foreach (new RecursiveIteratorIterator(new Level([[[1]]])) as $item) {
    prepared($recursive);
    break;
}
echo "levels left\n";

$generator = prepared(after(closes_with_temporaries(), 'current'));
$generator = null;
?>
--EXPECT--
heaps emptied
cache cleared
levels left
generator closed

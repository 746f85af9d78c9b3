--TEST--
A clone is never ignored, not even where the class copies its handlers, and not inside __clone()
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

class Heap extends SplMinHeap
{
    public static Closure $onClone;
    public $self;

    public function __clone()
    {
        (self::$onClone)($this);
    }
}

$cloneable = array_filter(holders(), fn ($hold) => (new ReflectionObject($hold(new Node())))->isCloneable());
show('enough kinds', count($cloneable) >= 15);
show('clones born ignored', failing($cloneable, function (Closure $hold) {
    $original = ignored($hold(new Node()));
    $copy = clone $original;
    return gc_is_ignored($original) && !gc_is_ignored($copy) && becomes_root($copy);
}));

$heap = ignored(new Heap());
$actions = [
    'looks' => fn (Heap $copy) => show('inside __clone()', gc_is_ignored($copy)),
    'unignores' => fn (Heap $copy) => gc_unignore($copy),
    'collects' => fn (Heap $copy) => [bury($copy), gc_collect_cycles()],
    'ignores' => fn (Heap $copy) => gc_ignore($copy),
];
foreach ($actions as $name => Heap::$onClone) {
    $copy = cycle(clone $heap);
    $probe = new Probe($copy);
    $isIgnored = gc_is_ignored($copy);
    unset($copy);
    settle();
    show("__clone() $name", ['ignored' => $isIgnored, 'cycle stays' => $probe->alive()]);
}

Heap::$onClone = function (Heap $copy) use (&$probe) {
    $probe = new Probe(cycle($copy));
    throw new RuntimeException();
};
try {
    clone $heap;
} catch (RuntimeException $exception) {
    unset($exception);
}
settle();
show('__clone() throws, cycle stays', $probe->alive());
?>
--EXPECT--
enough kinds: true
clones born ignored: []
inside __clone(): false
__clone() looks: {"ignored":false,"cycle stays":false}
__clone() unignores: {"ignored":false,"cycle stays":false}
__clone() collects: {"ignored":false,"cycle stays":false}
__clone() ignores: {"ignored":true,"cycle stays":true}
__clone() throws, cycle stays: false

--TEST--
What a live hidden object lets go of after a collection is destructed at once
--DESCRIPTION--
From PHP 8.3 a weakly referenced hidden object that the collector first takes for dead looks condemned, and its children are pinned.
--INI--
gcignore.auto=1
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

class Counted
{
    public static int $destructed = 0;

    public function __destruct()
    {
        self::$destructed++;
    }
}

gc_disable();
$owner = new Node();
for ($index = 0; $index < 3000; $index++) {
    $holder = new Node();
    $holder->data = new Counted();
    $owner->data[] = $holder;
    $weak[] = WeakReference::create(ignored($holder));
    cycle();
}
$top = new Node();
$top->next = $owner;
$holder = $owner = null;
touch_value($top);
GcIgnore\step(0.0);
show('collections', gc_status()['runs']);
foreach ($top->next->data as $holder) {
    $holder->data = null;
}
show('destructed', Counted::$destructed);

// The children of a dead holder go in the order of reference counting, also one that two of them hold.
ini_set('gcignore.auto', '0');
$holder = ignored(new Node());
[$holder->self, $holder->next, $holder->data] = [new Loud('first'), new Loud('second'), new Loud('shared')];
$holder->self->next = $holder->data;
bury($holder);
$holder = null;
gc_collect_cycles();
?>
--EXPECT--
collections: 1
destructed: 3000
first destructed
second destructed
shared destructed

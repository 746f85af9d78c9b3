--TEST--
full_due says when memory has grown by gcignore.growth since the last freeze or full collection
--SKIPIF--
<?php
if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip memory_get_usage() needs PHP's allocator");
}
?>
--INI--
gcignore.growth=50
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

function due_after_growing(array &$heap, int $percent): bool
{
    $heap[] = str_repeat('x', intdiv(memory_get_usage() * $percent, 100));
    return GcIgnore\status()['full_due'];
}

$heap = [new Node(), str_repeat('x', 10 << 20)];
GcIgnore\freeze();
show('after a freeze', [due_after_growing($heap, 0), due_after_growing($heap, 45), due_after_growing($heap, 7)]);
cycle();
gc_collect_cycles();
show('a young collection leaves it', due_after_growing($heap, 0));
ini_set('gcignore.growth', '60');
show('a higher setting', due_after_growing($heap, 0));
ini_set('gcignore.growth', '50');

GcIgnore\collect_full();
show('after a full one', [due_after_growing($heap, 0), due_after_growing($heap, 45), due_after_growing($heap, 7)]);
array_pop($heap);
show('memory given back', due_after_growing($heap, 0));
show('grown again', due_after_growing($heap, 20));
GcIgnore\freeze();
show('after another freeze', due_after_growing($heap, 0));
show('full collections', GcIgnore\status()['full_runs']);
?>
--EXPECT--
after a freeze: [false,false,true]
a young collection leaves it: true
a higher setting: false
after a full one: [false,false,true]
memory given back: false
grown again: true
after another freeze: false
full collections: 1

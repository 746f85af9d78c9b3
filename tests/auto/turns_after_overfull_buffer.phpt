--TEST--
Collections are as frequent as before once gc_enable() ends a time in which frozen roots piled up
--DESCRIPTION--
PHP fills the holes of its root buffer before it looks at the threshold, and only a collection closes them.
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_get_usage()'); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function turns(): int
{
    return GcIgnore\status()['young_runs'] + GcIgnore\status()['full_runs'];
}

// Returns how many dead cycles it took to start a collection.
function make_garbage(): int
{
    for ($count = 0, $turns = turns(); turns() === $turns; $count += 100) {
        for ($index = 0; $index < 100; $index++) {
            $garbage = new Node();
            $garbage->self = $garbage;
        }
    }
    return $count;
}

$hub = live_heap(300_000);
gc_disable();
array_map('touch_value', $hub->data);
gc_enable();
make_garbage();
$threshold = gc_status()['threshold'];
show('on time', make_garbage() <= $threshold + 100);
?>
--EXPECT--
on time: true

--TEST--
A loop whose threshold fruitless calls have raised high is made to call when frozen garbage waits
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip too big for a memory checker'); ?>
--INI--
gcignore.auto=1
gcignore.explicit_full=0
gcignore.full_interval=0.05
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

const THRESHOLD = 2_000_000;

gc_disable();
$world = live_heap(320_000);
$session = live_heap(20);
$young = array_map(fn () => cycle(), range(1, 11_000));
gc_collect_cycles();
GcIgnore\freeze();

$weak = WeakReference::create($session);
$session = null;
for ($tick = 0; $tick < 20_000 && $weak->get() !== null; $tick++) {
    usleep(500);
    if (roots() > THRESHOLD) {
        gc_collect_cycles();
    }
}
show('freed', $weak->get() === null);
?>
--EXPECT--
freed: true

--TEST--
A loop that calls the collector only at many roots is made to call when frozen garbage is all that there is
--INI--
gcignore.auto=1
gcignore.explicit_full=0
gcignore.full_interval=0.05
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

gc_disable();
$world = live_heap(30_000);
$session = live_heap(20);
make_garbage(11_000);
gc_collect_cycles();
GcIgnore\freeze();

$weak = WeakReference::create($session);
$session = null;
for ($tick = 0; $tick < 20_000 && $weak->get() !== null; $tick++) {
    usleep(100);
    if (roots() > ROOTS_PER_COLLECTION) {
        gc_collect_cycles();
    }
}
show('freed', $weak->get() === null);
show('whole full collections', full_collections_for('explicit'));
?>
--EXPECT--
freed: true
whole full collections: 0

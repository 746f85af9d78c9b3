--TEST--
An overflow that is being brought about still comes after a root has come and gone while the collector was off
--INI--
gcignore.auto=1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

for ($round = 0; $round < 3; $round++) {
    $probe = bury_frozen(null);
    // The trace ends, and the buffer is filled with blanks.
    for ($count = 0; $count < 200 && $probe->alive(); $count++) {
        usleep(100);
    }
    gc_disable();
    $passing = new Node();
    touch_value($passing);
    unset($passing);
    gc_enable();
    spin_until_freed($probe);
}
echo "freed\n";
?>
--EXPECT--
freed

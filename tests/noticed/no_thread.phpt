--TEST--
Automatic mode starts no thread
--SKIPIF--
<?php

is_dir('/proc/self/task') or die("skip needs Linux's /proc");
?>
--INI--
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

$threads = glob('/proc/self/task/*');
ini_set('gcignore.auto', '1');
prepare_pressure();
// Where the allocator is not watched, the first look comes by the clock.
usleep(50_000);
show('collects', collections_under_pressure() + collections_under_pressure() > 0);
show('new threads', count(glob('/proc/self/task/*')) - count($threads));
?>
--EXPECT--
collects: true
new threads: 0

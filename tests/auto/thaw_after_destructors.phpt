--TEST--
A frozen cycle that a destructor drops in the last full collection before a thaw is still collected
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_limit'); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=64M
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

$live = cycle();
$probe = new Probe($live);
$dropper = cycle(new OnDestruct(fn () => $GLOBALS['live'] = null));
provoke_collection();
show('frozen', state_of($live, $dropper));
unset($dropper);
// Near the limit, a full collection is followed by a thaw.
$ballast = str_repeat('x', 48 << 20);
provoke_collection();
show('frozen after the full collection', GcIgnore\status()['frozen']);
unset($ballast);
GcIgnore\collect_full();
show('dropped cycle kept', $probe->alive());
?>
--EXPECT--
frozen: frozen frozen
frozen after the full collection: 0
dropped cycle kept: false

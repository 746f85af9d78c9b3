--TEST--
With zend.enable_gc=0 every call works, and a full collection finds hidden cycles once there is a root buffer
--INI--
zend.enable_gc=0
--FILE--
<?php

require __DIR__ . '/../support/each_call.inc';

make_each_call('never enabled');
GcIgnore\freeze(Subject::class);
gc_enable();
gc_disable();
GcIgnore\collect_full();
make_each_call('enabled once');
show('enabled', gc_enabled());
?>
--EXPECT--
never enabled: freeze 2; state "frozen"; collect_full false; dead cycle "stays"; survivor "frozen, intact"; status 2; unfreeze 2
enabled once: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
enabled: false

--TEST--
With zend.enable_gc=0 there is no root buffer yet, and the collector can be switched on later
--INI--
zend.enable_gc=0
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$node = cycle();
show('ignored', [gc_ignore($node), gc_is_ignored($node)]);
gc_unignore($node);
show('restored', [gc_is_ignored($node), roots(), gc_collect_cycles()]);

$weak = WeakReference::create(ignored($node));
unset($node);
gc_enable();
show('freed while ignored', gc_collect_cycles());
gc_unignore($weak->get());
show('freed once restored', gc_collect_cycles());
?>
--EXPECT--
ignored: [true,true]
restored: [false,0,0]
freed while ignored: 0
freed once restored: 1

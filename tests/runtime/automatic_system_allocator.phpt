--TEST--
With USE_ZEND_ALLOC=0 polls alone bring collections
--ENV--
USE_ZEND_ALLOC=0
USE_TRACKED_ALLOC=0
--INI--
gcignore.auto=1
gcignore.full_interval=0.01
max_execution_time=30
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

show('memory in use', memory_get_usage());
spin_until_freed(new Probe(cycle()));
echo "young cycle freed\n";
spin_until_freed(bury_frozen(null));
echo "frozen cycle freed\n";
?>
--EXPECT--
memory in use: 0
young cycle freed
frozen cycle freed

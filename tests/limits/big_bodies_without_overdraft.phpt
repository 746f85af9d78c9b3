--TEST--
The pacer alone keeps dead cycles with big strings under memory_limit
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.overdraft=0
gcignore.test_clock=0
memory_limit=24M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$live = filling(8);
for ($count = 0; $count < 600; $count++) {
    bury(str_repeat('x', 100_000));
}
show('live strings', count($live));
?>
--EXPECT--
live strings: 80

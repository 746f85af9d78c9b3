--TEST--
Memory near memory_limit calls for a full collection, after which nothing is frozen
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die("skip needs PHP's allocator");
?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=64M
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

show('at rest', full_collections_at_rest('memory_limit'));
check_backstop('memory_limit', fn () => str_repeat('x', 48 << 20));
show('frozen', GcIgnore\status()['frozen']);
?>
--EXPECT--
at rest: 0
memory_limit: {"was":"frozen","freed":true,"ignored freed":false}
frozen: 0

--TEST--
Growth of memory calls for a full collection
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die("skip needs PHP's allocator");
?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

$ballast = str_repeat('x', 8 << 20);
show('at rest', full_collections_at_rest('growth'));
check_backstop('growth', fn () => str_repeat('x', intdiv(memory_get_usage(), 2)));
?>
--EXPECT--
at rest: 0
growth: {"was":"frozen","freed":true,"ignored freed":false}

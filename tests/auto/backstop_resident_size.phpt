--TEST--
Growth of the resident size calls for a full collection
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die('skip a memory checker changes the resident size');
?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

$ballast = str_repeat('x', 8 << 20);
show('at rest', full_collections_at_rest('resident_size'));
// The string is gone before the collection, so only the resident size shows it.
check_backstop('resident_size', fn (int $attempt) => strlen(str_repeat('x', $attempt * (32 << 20))));
?>
--EXPECT--
at rest: 0
resident_size: {"was":"frozen","freed":true,"ignored freed":false}

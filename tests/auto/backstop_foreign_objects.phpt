--TEST--
More objects of an untested extension call for a full collection
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

show('at rest', full_collections_at_rest('foreign_objects'));
check_backstop('foreign_objects', fn (int $attempt) => array_map(fn () => hash_init('md5'), range(0, 4 * $attempt)));
?>
--EXPECT--
at rest: 0
foreign_objects: {"was":"frozen","freed":true,"ignored freed":false}

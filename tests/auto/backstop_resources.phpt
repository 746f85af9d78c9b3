--TEST--
More open resources call for a full collection
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

show('at rest', full_collections_at_rest('resources'));
check_backstop('resources', fn () => array_map(fn () => fopen('php://memory', 'r'), get_resources()));
?>
--EXPECT--
at rest: 0
resources: {"was":"frozen","freed":true,"ignored freed":false}

--TEST--
Time alone calls for a full collection
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
--FILE--
<?php

require __DIR__ . '/../support/backstops.inc';

check_backstop('periodic', fn (int $attempt) => usleep($attempt * 1_050_000));
?>
--EXPECT--
periodic: {"was":"frozen","freed":true,"ignored freed":false}

--TEST--
Random graphs with gc_ignore(): nothing live is freed, and once all is restored nothing is left
--DESCRIPTION--
GCIGNORE_SEED and GCIGNORE_ROUNDS in the environment choose other or more graphs.
--FILE--
<?php

require __DIR__ . '/../support/graph_round.inc';

play_rounds(['nothing', 'read', 'ignore', 'ignore', 'ignore', 'ignore', 'unignore', 'collect']);
?>
--EXPECT--
faults: 0
each call was made, also in a destructor: true

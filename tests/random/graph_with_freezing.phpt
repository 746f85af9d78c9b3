--TEST--
Random graphs with freezing: after collect_full() exactly the objects that stock PHP keeps are alive
--DESCRIPTION--
GCIGNORE_SEED and GCIGNORE_ROUNDS in the environment choose other or more graphs.
--FILE--
<?php

require __DIR__ . '/../support/graph_round.inc';

play_rounds([
    'nothing', 'nothing', 'read', 'ignore', 'ignore', 'unignore', 'collect', 'collect',
    'freeze', 'freeze', 'freeze a class', 'unfreeze', 'collect_full',
]);
?>
--EXPECT--
faults: 0
each call was made, also in a destructor: true

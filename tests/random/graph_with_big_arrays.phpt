--TEST--
Random graphs in which every array counts as big
--DESCRIPTION--
GCIGNORE_SEED and GCIGNORE_ROUNDS in the environment choose other or more graphs.
--INI--
gcignore.auto_stress=1
gcignore.big_array=1
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/graph_round.inc';

play_rounds([
    'nothing', 'read', 'ignore', 'ignore', 'unignore', 'collect', 'collect', 'collect', 'collect',
    'freeze', 'freeze a class', 'unfreeze', 'collect_full',
], rounds: 24);
$skipped = GcIgnore\status()['arrays_skipped'];
show('arrays were skipped', $skipped > 0);

ini_set('gcignore.explicit_full', '0');
$prepare = fn (bool $stock) => ini_set('gcignore.auto', $stock ? '0' : '1');
play_rounds(['nothing', 'read', 'collect', 'collect', 'collect', 'unfreeze', 'collect_full'], $prepare, rounds: 24);
show('also in automatic mode', GcIgnore\status()['arrays_skipped'] > $skipped);
?>
--EXPECT--
faults: 0
each call was made, also in a destructor: true
arrays were skipped: true
faults: 0
each call was made, also in a destructor: true
also in automatic mode: true

--TEST--
Random graphs with the policy forced to freeze after every collection
--DESCRIPTION--
GCIGNORE_SEED and GCIGNORE_ROUNDS in the environment choose other or more graphs.
--INI--
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/graph_round.inc';

// The script never hides anything, so its gc_collect_cycles() alone must match stock PHP.
play_rounds(['nothing', 'read', 'collect'], fn (bool $stock) => ini_set('gcignore.auto', $stock ? '0' : '1'));

play_rounds([
    'nothing', 'read', 'ignore', 'unignore', 'collect', 'collect', 'collect', 'collect',
    'freeze a class', 'unfreeze', 'collect_full', 'switch the mode',
], function (bool $stock, int $seed) {
    ini_set('gcignore.auto', $stock ? '0' : '1');
    ini_set('gcignore.explicit_full', $seed % 3 === 0 ? '1' : '0');
});
?>
--EXPECT--
faults: 0
each call was made, also in a destructor: true
faults: 0
each call was made, also in a destructor: true

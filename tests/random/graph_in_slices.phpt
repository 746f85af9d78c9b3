--TEST--
Random graphs that change between slices of one value: nothing live is freed, and two quiet rounds free all garbage
--DESCRIPTION--
GCIGNORE_SEED and GCIGNORE_ROUNDS in the environment choose other or more graphs.
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.full_interval=1
gcignore.pause_ms=0.000001
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/graph_round.inc';

// Every other graph has its arrays hidden too.
function prepare(bool $stock, int $seed, bool $automatic): void
{
    ini_set('gcignore.auto', $automatic && !$stock ? '1' : '0');
    ini_set('gcignore.big_array', $seed % 4 < 2 ? '1' : '1024');
    GcIgnore\unfreeze();
}

$calls = ['nothing', 'read', 'collect', 'slice', 'slice', 'slices', 'slices', 'slices'];
play_rounds($calls, fn (bool $stock, int $seed) => prepare($stock, $seed, automatic: true), rounds: 12);

// The other calls come in the middle of a round.
$calls = [...$calls, ...$calls, 'ignore', 'unignore', 'freeze', 'freeze', 'freeze a class', 'unfreeze', 'collect_full'];
play_rounds($calls, fn (bool $stock, int $seed) => prepare($stock, $seed, automatic: $seed % 3 === 0), rounds: 12);
?>
--EXPECT--
faults: 0
each call was made, also in a destructor: true
rounds ended amid the changes: true
faults: 0
each call was made, also in a destructor: true
rounds ended amid the changes: true

--TEST--
A round under a very deep recursion takes no step for each frame, and frees only what is dead
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function descend(int $depth): int
{
    $list = [$depth];
    return $depth === 0 ? run_round() : descend($depth - 1);
}

function outermost(): void
{
    $live = new Probe($kept = cycle());
    $dead = new Probe($dropped = cycle());
    GcIgnore\freeze();
    $dropped = null;
    show('few steps', descend(20_000) < 5000);
    show('alive', [$live->alive(), $dead->alive()]);
}

gc_disable();
outermost();
?>
--EXPECT--
few steps: true
alive: [true,false]

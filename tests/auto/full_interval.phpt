--TEST--
Time alone calls for a full collection, each gcignore.full_interval, and never if that is 0
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function freed_after(float $seconds): array
{
    $cycle = cycle();
    provoke_collection();
    GcIgnore\is_frozen($cycle) or throw new LogicException('Not frozen');
    $probe = new Probe($cycle);
    unset($cycle);
    pass_time($seconds);
    provoke_collection();
    return ['freed' => !$probe->alive(), 'periodic' => full_collections_for('periodic')];
}

$ignored = new Probe(ignored(cycle()));
show('59 s', freed_after(59));
show('60 s', freed_after(1));
show('59 s more', freed_after(59));
ini_set('gcignore.full_interval', '0');
show('no interval', freed_after(1e6));
ini_set('gcignore.full_interval', '0.5');
show('overdue', freed_after(0));
show('half a second', freed_after(0.5));
show('ignored cycle kept', $ignored->alive());
?>
--EXPECT--
59 s: {"freed":false,"periodic":0}
60 s: {"freed":true,"periodic":1}
59 s more: {"freed":false,"periodic":1}
no interval: {"freed":false,"periodic":1}
overdue: {"freed":false,"periodic":2}
half a second: {"freed":true,"periodic":3}
ignored cycle kept: true

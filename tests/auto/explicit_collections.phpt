--TEST--
gc_collect_cycles() frees what it would without automatic mode, unless gcignore.explicit_full is off
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function dead_cycles(): array
{
    $cycles = ['automatic' => cycle(), 'frozen' => frozen(cycle(new stdClass())), 'ignored' => ignored(cycle())];
    gc_collect_cycles();
    show('states', state_of(...array_values($cycles)));
    return array_map(fn ($cycle) => new Probe($cycle), $cycles);
}

function collect(array $probes, string $collect): array
{
    $explicit = full_collections_for('explicit');
    return [
        'freed' => $collect(),
        'explicit' => full_collections_for('explicit') - $explicit,
        'alive' => array_keys(array_filter($probes, fn (Probe $probe) => $probe->alive())),
    ];
}

// Enough to keep this test's own allocations below gcignore.growth.
$ballast = str_repeat('x', 8 << 20);
GcIgnore\collect_full();

$probes = dead_cycles();
show('on', collect($probes, 'gc_collect_cycles'));
show('collect_full()', collect($probes, 'GcIgnore\collect_full'));

ini_set('gcignore.explicit_full', '0');
$probes = dead_cycles();
cycle();
show('off', collect($probes, 'gc_collect_cycles'));

ini_set('gcignore.explicit_full', '1');
gc_disable();
show('on, collector disabled', collect($probes, 'gc_collect_cycles'));
gc_enable();

$holders = transparent_holders();
show('holders whose cycles stay', failing($holders, function (Closure $hold) {
    $probe = dead_cycle_through($hold, fn () => [(bool) cycle(), gc_collect_cycles()]);
    gc_collect_cycles();
    return !$probe->alive();
}));
?>
--EXPECT--
states: frozen frozen ignored
on: {"freed":1,"explicit":1,"alive":["frozen","ignored"]}
collect_full(): {"freed":2,"explicit":1,"alive":[]}
states: frozen frozen ignored
off: {"freed":1,"explicit":0,"alive":["automatic","frozen","ignored"]}
on, collector disabled: {"freed":1,"explicit":1,"alive":["frozen","ignored"]}
holders whose cycles stay: []

--TEST--
The hazards of ignored objects do not come back with frozen ones or with full collections
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';
require __DIR__ . '/../support/free_phase.inc';
require __DIR__ . '/../support/weak_cycle.inc';

final class Box extends Node
{
}

$holders = transparent_holders();
foreach (['gc_collect_cycles', 'GcIgnore\collect_full'] as $collect) {
    $shape = fn ($hold) => frozen(having(new Box(), frozen($hold(new Witness()))));
    // The owner and its neighbours are Nodes, and must stay visible.
    $others = array_filter($holders, fn ($hold) => !$hold(new Box()) instanceof Node);
    show("unsafe in $collect()", failing($others, function (Closure $hold) use ($shape, $collect) {
        return safe_sighting(collect_owner_of(fn () => $shape($hold), $collect));
    }));

    foreach (['freeze', 'unfreeze', 'collect_full'] as $call) {
        collect_owner_of(fn () => [
            frozen(having(new Box(), new Witness())),
            new OnDestruct(fn () => "GcIgnore\\$call"()),
        ], $collect);
        settle(GcIgnore\collect_full(...));
        show("$call() in $collect() is safe", safe_sighting(Witness::$sightings));
        GcIgnore\unfreeze();
    }
}

$victim = new Probe(having(cycle(new Box()), new Box()));
$live = new Box();
cycle(new OnDestruct(fn () => show('frozen inside a collection', GcIgnore\freeze(Box::class))));
gc_collect_cycles();
show('the condemned and the live', [$victim->alive(), state_of($live)]);

show('a WeakMap key', weak_cycle_outcome('frozen', fn () => GcIgnore\unfreeze()));
?>
--EXPECT--
unsafe in gc_collect_cycles(): []
freeze() in gc_collect_cycles() is safe: true
unfreeze() in gc_collect_cycles() is safe: true
collect_full() in gc_collect_cycles() is safe: true
unsafe in GcIgnore\collect_full(): []
freeze() in GcIgnore\collect_full() is safe: true
unfreeze() in GcIgnore\collect_full() is safe: true
collect_full() in GcIgnore\collect_full() is safe: true
frozen inside a collection: 1
the condemned and the live: [false,"frozen"]
a WeakMap key: {"whole or gone":true,"entries at the end":0}

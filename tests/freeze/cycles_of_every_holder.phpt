--TEST--
A dead cycle through any hidden holder outlasts young collections, but not a full one, nor unfreeze()
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

$holders = transparent_holders();
$ways = [
    'frozen, collect_full()' => ['frozen', GcIgnore\collect_full(...)],
    'ignored, collect_full()' => ['ignored', GcIgnore\collect_full(...)],
    'frozen, unfreeze()' => ['frozen', fn () => [GcIgnore\unfreeze(), gc_collect_cycles()]],
    'all frozen, collect_full()' => [fn () => GcIgnore\freeze(), GcIgnore\collect_full(...)],
    'all frozen, unfreeze()' => [fn () => GcIgnore\freeze(), fn () => [GcIgnore\unfreeze(), gc_collect_cycles()]],
];
foreach ($ways as $name => [$hide, $recover]) {
    show("failing with $name", failing($holders, function (Closure $hold) use ($hide, $recover) {
        $probe = dead_cycle_through($hold, $hide);
        settle();
        $stayed = $probe->alive();
        $recover();
        return $stayed && !$probe->alive();
    }));
}

show('live holders damaged or revealed', failing($holders, function (Closure $hold) {
    $probe = new Probe($held = cycle());
    $holder = frozen($hold($held));
    bury(ignored(having(cycle(), [$holder, $held])));
    unset($held);
    return GcIgnore\collect_full() > 0 && $probe->alive() && state_of($holder) === 'frozen';
}));
?>
--EXPECT--
failing with frozen, collect_full(): []
failing with ignored, collect_full(): []
failing with frozen, unfreeze(): []
failing with all frozen, collect_full(): []
failing with all frozen, unfreeze(): []
live holders damaged or revealed: []

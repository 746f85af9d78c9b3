--TEST--
leaks lists what only hiding keeps, with the hidden class that is responsible
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

function show_leaks(string $label): void
{
    show($label, [by_class('leaks'), by_class('leaks', 'responsible')]);
    settle(GcIgnore\collect_full(...));
    by_class('leaks') === [] or print("left after a full collection\n");
}

$live = ignored(cycle());
show_leaks('a live cycle');
bury(chain(3));
show_leaks('plain garbage');
bury(ignored(having(new Specimen(), new Node())));
show_leaks('hidden behind plain garbage');
ignored(cycle(having(new Specimen(), [chain(3), $live])));
show_leaks('an ignored cycle');
frozen(cycle(having(new Specimen(), ignored(chain(2)))));
show_leaks('a frozen cycle that holds an ignored object');

$leaked = ignored(cycle(new Specimen()));
get_object_vars($leaked);
unset($leaked);
ignored(cycle(new Specimen()));
show('bytes as in classes', by_class('leaks', 'bytes')['Specimen'] === by_class('classes', 'bytes')['Specimen']);
settle(GcIgnore\collect_full(...));

show('holders that mislead', failing(transparent_holders(), function (Closure $hold) {
    dead_cycle_through($hold, 'ignored');
    settle();
    $leaks = by_class('leaks');
    $before = by_class('classes');
    settle(GcIgnore\collect_full(...));
    $after = by_class('classes');
    $freed = array_map(fn (string $class) => $before[$class] - ($after[$class] ?? 0), array_keys($before));
    return $leaks !== [] && $leaks === array_filter(array_combine(array_keys($before), $freed));
}));
$live->self = null;
?>
--EXPECT--
a live cycle: [[],[]]
plain garbage: [[],[]]
hidden behind plain garbage: [[],[]]
an ignored cycle: [{"Node":3,"Specimen":1},{"Node":"Specimen","Specimen":"Specimen"}]
a frozen cycle that holds an ignored object: [{"Node":2,"Specimen":1},{"Node":"Specimen","Specimen":"Specimen"}]
bytes as in classes: true
holders that mislead: []

--TEST--
With nothing due, step() returns false and starts no collection, in either mode
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

// The pacer settles on a goal at its first look, which is no work.
function counters(): array
{
    return [array_diff_key(GcIgnore\status(), ['memory_goal' => true]), gc_status()['runs']];
}

function idle(string $label): void
{
    $before = counters();
    $answers = [GcIgnore\step(0.0), GcIgnore\step(0.001), GcIgnore\step(1000.0)];
    show($label, ['more' => $answers, 'unchanged' => counters() === $before]);
}

$ballast = str_repeat('x', MEGABYTE);
$young = new Probe(cycle());
idle('nothing hidden');
make_round_due();
idle('nothing hidden, a minute later');
GcIgnore\collect_full();
$heap = frozen(live_heap(100));
idle('a frozen heap');
ini_set('gcignore.auto', '1');
idle('automatic');
run_round();
idle('after a round');

cycle(new OnDestruct(function () {
    make_round_due();
    show('in a collection', [GcIgnore\step(1.0), full_collections_for('periodic')]);
}));
gc_collect_cycles();
?>
--EXPECT--
nothing hidden: {"more":[false,false,false],"unchanged":true}
nothing hidden, a minute later: {"more":[false,false,false],"unchanged":true}
a frozen heap: {"more":[false,false,false],"unchanged":true}
automatic: {"more":[false,false,false],"unchanged":true}
after a round: {"more":[false,false,false],"unchanged":true}
in a collection: [false,1]

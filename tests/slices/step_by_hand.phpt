--TEST--
Outside automatic mode step() runs a due full collection in slices, through ignored objects too, and freezes nothing
--INI--
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

$heap = live_heap(500);
GcIgnore\freeze();
$visible = new Node();
foreach (['enabled' => 'gc_enable', 'disabled' => 'gc_disable'] as $name => $switch) {
    $switch();
    $probes = [new Probe(frozen(cycle(new stdClass()))), new Probe(ignored(cycle()))];
    show("$name, not due", [GcIgnore\step(1.0), count_alive($probes)]);
    make_round_due();
    show('begun', [GcIgnore\step(0.0), GcIgnore\status()['full_due']]);
    $runs = full_runs();
    provoke_or_collect();
    show('only step() goes on with it', [full_runs() - $runs, count_alive($probes)]);
    show('a slice for each value', step_until_done() > 500);
    show('ended', [full_runs() - $runs, count_alive($probes), GcIgnore\status()['full_due']]);
}
show('states', state_of($heap, $heap->data[499], $visible));
show('with time enough, calls', run_round(1000.0));
show('reasons', array_filter(GcIgnore\status()['full_reasons']));

function provoke_or_collect(): void
{
    gc_enabled() ? provoke_collection() : gc_collect_cycles();
}
?>
--EXPECT--
enabled, not due: [false,2]
begun: [true,true]
only step() goes on with it: [0,2]
a slice for each value: true
ended: [1,0,false]
disabled, not due: [false,2]
begun: [true,true]
only step() goes on with it: [0,2]
a slice for each value: true
ended: [1,0,false]
states: frozen frozen visible
with time enough, calls: 1
reasons: {"periodic":3}

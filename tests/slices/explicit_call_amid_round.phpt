--TEST--
With gcignore.explicit_full on, gc_collect_cycles() amid a round frees all at once, also what died after it was marked
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

gc_disable();
$wrong = [];
for ($steps = 1, $isAmid = true; $isAmid; $steps += scaled(1, 5)) {
    [$early, $late] = [live_heap(5), live_heap(5)];
    $probes = [new Probe($early), new Probe($late)];
    run_round(1.0);
    state_of($early, $late) === 'frozen frozen' or show('states', state_of($early, $late));
    $early = null;

    make_round_due();
    for ($left = $steps; $left > 0 && $isAmid; $left--) {
        $isAmid = GcIgnore\step(0.0);
    }
    $late = null;
    $expected = 7 * count_alive($probes);
    [gc_collect_cycles(), count_alive($probes)] === [$expected, 0] or $wrong[] = $steps;
}
show('tried at many points', $steps > 20);
show('wrong after steps', $wrong);
?>
--EXPECT--
tried at many points: true
wrong after steps: []

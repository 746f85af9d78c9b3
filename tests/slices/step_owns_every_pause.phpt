--TEST--
After gc_disable() a tick loop that calls step() gets young collections, freezing and rounds, and none between its calls
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function work_done(): array
{
    $status = GcIgnore\status();
    return [gc_status()['runs'], $status['young_time'], $status['full_time']];
}

gc_disable();
$world = live_heap(1000);
$sessions = [];
$alive = new WeakMap();
$interrupted = 0;
for ($tick = 0; $tick < 30; $tick++) {
    $before = work_done();
    $alive[$sessions[$tick % 3] = cycle(having(new Node(), $world))] = true;
    make_garbage(500);
    usleep(1000);
    $interrupted += (int) (work_done() !== $before);
    // Some ticks begin with a round unfinished.
    $tick % 2 === 0 ? GcIgnore\step(0.0) : step_until_done(0.001);
}
show('ticks with a pause', $interrupted);
show('world', state_of($world));
show('young garbage was freed', GcIgnore\status()['young_freed'] + GcIgnore\status()['full_freed'] >= 14_000);
show('old sessions were freed', count($alive) <= 8);
show('collector enabled', gc_enabled());
?>
--EXPECT--
ticks with a pause: 0
world: frozen
young garbage was freed: true
old sessions were freed: true
collector enabled: false

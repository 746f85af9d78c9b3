--TEST--
Once frozen objects have died young, the few that are left are thawed, and their garbage is found without a trace
--ENV--
USE_TRACKED_ALLOC=1
--INI--
gcignore.auto=1
gcignore.pause_ms=0
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

$old = cycle();
$wasFrozen = false;
for ($batch = 0; $batch < 4; $batch++) {
    $last = cycle();
    for ($count = 0; $count < 80_000; $count++) {
        $last = cycle(having(new Node(), $last));
        $wasFrozen = $wasFrozen || GcIgnore\is_frozen($old);
    }
}
show('it was frozen', $wasFrozen);
show('it is', state_of($old));
show('state', GcIgnore\status()['state']);

$probe = WeakReference::create($old);
$old = null;
$runs = GcIgnore\status()['full_runs'];
make_garbage(100_000);
show('freed', $probe->get() === null);
show('full collections', GcIgnore\status()['full_runs'] - $runs);
?>
--EXPECT--
it was frozen: true
it is: visible
state: watching
freed: true
full collections: 0

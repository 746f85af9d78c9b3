--TEST--
status() tells whether a round is under way, and counts each slice as a pause
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';
require __DIR__ . '/../support/rounds.inc';

$heap = frozen(live_heap(100));
bury_frozen($heap);
make_round_due();
show('before', GcIgnore\status()['in_round']);
$pauses = GcIgnore\status()['pauses']['+Inf'];
for ($steps = 1, $seen = []; GcIgnore\step(0.0); $steps++) {
    $seen[] = GcIgnore\status()['in_round'] ? GcIgnore\status()['last_pause_kind'] : null;
}
show('amid', array_values(array_unique(array_filter($seen))));
show('after', GcIgnore\status()['in_round']);
show('full collections', full_runs());
show('steps that were not counted', $steps - (GcIgnore\status()['pauses']['+Inf'] - $pauses));
?>
--EXPECT--
before: false
amid: ["full"]
after: false
full collections: 1
steps that were not counted: 0

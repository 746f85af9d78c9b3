<?php

// Runs the function that the command line names, and prints a report.

require __DIR__ . '/memory_programs.inc';
require __DIR__ . '/session_programs.inc';

// The policy freezes once enough time is wasted, which takes more collections on a faster machine. Explicit
// ones leave PHP's threshold alone, so the program starts from the same state however many it took.
$base = live_heap(20_000);
$automatic = (bool) ini_get('gcignore.auto');
for ($tries = 0; $tries === 0 || ($automatic && $tries < 1000 && !GcIgnore\is_frozen($base)); $tries++) {
    touch_value($base);
    gc_collect_cycles();
}
$froze = GcIgnore\is_frozen($base);

$result = $argv[1]();

echo json_encode([
    'froze' => $froze,
    'peak' => memory_get_peak_usage(true),
    'result' => $result,
    'reasons' => array_filter(GcIgnore\status()['full_reasons']),
]);

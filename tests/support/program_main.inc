<?php

// Runs the function that the command line names, and prints a report.

require __DIR__ . '/memory_programs.inc';
require __DIR__ . '/session_programs.inc';

// Explicit collections leave PHP's threshold alone, so the program starts from the same state however many
// it took to freeze this.
$base = heap_to_freeze(20_000);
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

<?php

// One request of a long-lived process, which needs each clock of automatic mode and ends amid a round.

require __DIR__ . '/limits.inc';
require __DIR__ . '/rounds.inc';

set_time_limit(30);
extension_loaded('gcignore') or dl(basename(module_path()));
$checks = ['starts clean' => GcIgnore\status()['frozen'] === 0 && full_runs() === 0 && !GcIgnore\step(0.0)];

ini_set('gcignore.full_interval', '0.001');
spin_until_freed(bury_frozen(null));

gc_disable();
if (has_php_allocator() && !PHP_DEBUG) {
    ini_set('memory_limit', '16M');
    bury_frozen(str_repeat('x', 10 * MEGABYTE));
    $kept = str_repeat('y', 10 * MEGABYTE);
    touch_value(null);
    $checks['overdraws'] = full_collections_for('memory_limit') === 1;
}

$heap = frozen(live_heap(100));
bury_frozen($heap);
ini_set('gcignore.test_clock', '1000000000');
$checks['in a round'] = GcIgnore\step(0.0) && GcIgnore\step(0.0);
show('failed checks', array_keys($checks, false));

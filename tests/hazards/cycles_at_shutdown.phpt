--TEST--
Ignored cycles that are left at exit are destructed, and no debug build or leak checker reports them
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

foreach (transparent_holders() as $hold) {
    dead_cycle_through($hold, 'gc_ignore');
}
ignored(cycle(new Loud('dead cycle')));
$global = ignored(cycle(new Loud('live cycle')));

register_shutdown_function(fn () => ignored(cycle(new Loud('cycle of a shutdown function'))));
$last = cycle(new OnDestruct(fn () => ignored(cycle())));
ob_start(function (string $output) {
    $lines = explode("\n", trim($output));
    sort($lines);
    return implode("\n", $lines) . "\nignored in an output callback: " . json_encode(gc_ignore(cycle()));
});
?>
--EXPECT--
cycle of a shutdown function destructed
dead cycle destructed
live cycle destructed
ignored in an output callback: true

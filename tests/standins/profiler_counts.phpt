--TEST--
The counts that a profiler which starts after gcignore is told add up to what was freed
--EXTENSIONS--
standins
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Cycles that live through several collections, and so are frozen before they die. No collection of the young finds
// any of them, which is when the engine would like to hear of a larger count.
$cycles = scaled(200_000, 60_000);
$window = [];
for ($made = 0; $made < $cycles; $made++) {
    $window[$made % 15_000] = cycle();
}
show('some were frozen', GcIgnore\status()['frozen'] > 0);
$window = [];
GcIgnore\collect_full();

$status = GcIgnore\status();
$told = StandIn\profile();
show('collections were seen', $told['collections'] > 2);
show('told of more than was made', $told['freed'] - $cycles);
show('told of more than the engine freed', $told['freed'] - gc_status()['collected']);
show('told of more than status() has', $told['freed'] - $status['young_freed'] - $status['full_freed']);
?>
--EXPECT--
some were frozen: true
collections were seen: true
told of more than was made: 0
told of more than the engine freed: 0
told of more than status() has: 0

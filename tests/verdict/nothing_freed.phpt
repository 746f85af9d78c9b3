--TEST--
A run that frees nothing gets automatic mode, or simply gc_disable()
--DESCRIPTION--
Which of the two comes first depends on the collector's share. The unit tests have each.
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
echo verdict_of('
    $world = Game\populated();
    gc_enable();
    while (gc_status()["runs"] < 3 || Game\collector_share() < 0.1) {
        for ($count = 0; $count < 1000; $count++) {
            $world->entities[] = $entity = new Game\Entity($world);
        }
    }
', ['memory_limit' => '512M']);
?>
--EXPECTF--
Verdict: Collections freed nothing in the whole run. If no input makes this program drop cycles, it can simply call gc_disable(), which saves about %d% of the run. Automatic mode is safe either way.%S
    Try:   %r(gcignore\.auto=1|gc_disable\(\);)%r
    Saves: about %d% of the run%S
    Where: %r(in php\.ini|at the top of the script)%r%s

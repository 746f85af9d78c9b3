--TEST--
A run that frees nothing gets automatic mode if the collector's share is large, and otherwise simply gc_disable()
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

// The verdict changes at a share of about a quarter. The program goes on until it is far from that. Each
// turn makes a root of every entity, and adds as many as a collection adds to the threshold.
const SCANNING = '
    $world = Game\populated();
    while (count($world->entities) < 200_000) {
        $world->entities[] = new Game\Entity($world);
    }
    gc_enable();
    while (gc_status()["runs"] < 3 || Game\collector_share() < 0.4) {
        for ($count = 0; $count < 10_000; $count++) {
            $world->entities[] = new Game\Entity($world);
        }
        foreach ($world->entities as $entity) {
        }
    }
';

enter_scratch_directory();
foreach (['', 'while (Game\collector_share() > 0.15) { usleep(1000); }'] as $rest) {
    echo verdict_of(SCANNING . $rest, ['memory_limit' => '1G']);
}
?>
--EXPECTF--
Verdict: Collections freed nothing in the whole run. If no input makes this program drop cycles, it can simply call gc_disable(), which saves about %d% of the run. Automatic mode is safe either way. $world -> Game\World::$entities holds %s
    Try:   gcignore.auto=1
    Saves: about %d% of the run%S
    Where: in php.ini%s
Verdict: Collections freed nothing in the whole run. If no input makes this program drop cycles, it can simply call gc_disable(), which saves about %d% of the run. Automatic mode is safe either way. $world -> Game\World::$entities holds %s
    Try:   gc_disable();
    Saves: about %d% of the run%S
    Where: at the top of the script%s

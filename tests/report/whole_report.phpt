--TEST--
The report has the share, the pauses, and the plan and classes of a heap that is gone by exit
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
echo report_of('
    $world = Game\populated();
    Game\play($world);
    $world->entities = [];
    unset($world);
    echo "objects at exit: ", count(GcIgnore\analyze()["classes"]), "\n";
');
?>
--EXPECTF--
objects at exit: 0
gcignore report for %Sapp.php
Process %d, thread %d: app.php

Collector: %f% of %f %Ss; collections: %r[\d,]+%r; longest pause: %f %Ss; freed: 0
Sampling took %f %Ss more.

Pauses
        up to        count        total
%A#%A

Plan, sampled at %f %Ss, before a pause of %f %Ss that made 2,001 visits
        saves      objects  class
%a
    To hide them by hand, run this whenever many such objects have been made:
        \GcIgnore\freeze(%S\Game\World::class%S);
    Hidden objects in cycles stay in memory, once dropped, until GcIgnore\collect_full().

Largest classes in that sample
        bytes      objects   with table  class
%w%d,000        1,000            0  Game\Entity
%w%d            1            0  Game\World

Hidden garbage at exit: none

Verdict: %a
    Try:   %s
    Saves: about %d% of the run%S
    Where: %s

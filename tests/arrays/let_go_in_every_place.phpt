--TEST--
Once a spared array is let go, in any place, the next collection frees its cycles
--INI--
gcignore.pause_ms=0
--FILE--
<?php

require __DIR__ . '/../support/spared_arrays.inc';

function cyclic_rows(?Probe &$probe): array
{
    $rows = rows();
    $rows[] = $member = new Node();
    $member->next = $rows;
    $probe = new Probe($member);
    return $rows;
}

gc_disable();
foreach (array_places() as $name => $place) {
    $place(
        function () use (&$probe) {
            return cyclic_rows($probe);
        },
        function (Closure $handOut) use (&$probe, &$kept) {
            spare($handOut);
            // This takes its root.
            gc_collect_cycles();
            $kept = $probe->alive();
        },
    );
    show($name, ['kept while held' => $kept, 'freed' => gc_collect_cycles(), 'kept' => $probe->alive()]);
}
?>
--EXPECT--
global: {"kept while held":true,"freed":2002,"kept":false}
local: {"kept while held":true,"freed":2002,"kept":false}
static property: {"kept while held":true,"freed":2002,"kept":false}
static variable of a function: {"kept while held":true,"freed":2002,"kept":false}
static variable of a method: {"kept while held":true,"freed":2002,"kept":false}
frozen object: {"kept while held":true,"freed":2002,"kept":false}
ignored object: {"kept while held":true,"freed":2002,"kept":false}
visible object in a global: {"kept while held":true,"freed":2002,"kept":false}

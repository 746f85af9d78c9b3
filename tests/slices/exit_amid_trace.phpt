--TEST--
exit() between two slices of a trace that is inside an array ends cleanly, and destructors may go on with the round
--INI--
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function serve(): never
{
    $heap = live_heap(1000);
    $heap->next = new OnDestruct(fn () => show('in a destructor, unfinished', GcIgnore\step(0.0)));
    $rows = array_map(fn () => [new Node()], range(1, 1000));
    GcIgnore\freeze();
    make_round_due();
    for ($count = 0; $count < 100; $count++) {
        GcIgnore\step(0.0);
    }
    register_shutdown_function(fn () => show('at shutdown, unfinished', GcIgnore\step(0.0)));
    exit();
}

serve();
?>
--EXPECT--
at shutdown, unfinished: true
in a destructor, unfinished: true

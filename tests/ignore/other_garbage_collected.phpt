--TEST--
Garbage that points to an ignored object, or that one has let go of, is collected as usual
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

function freed_around(object $server): array
{
    gc_collect_cycles();
    for ($index = 0; $index < 100; $index++) {
        bury($server);
    }
    $freed = ['pointing to it' => gc_collect_cycles()];

    $server->data = [cycle(), cycle()];
    $server->next = cycle();
    $freed['while held'] = gc_collect_cycles();
    $server->next = null;
    $freed['property overwritten'] = gc_collect_cycles();
    array_pop($server->data);
    $freed['element removed'] = gc_collect_cycles();
    return $freed;
}

show('stock  ', freed_around(new Node()));
show('ignored', freed_around(ignored(new Node())));

$holder = ignored(new Node());
$holder->next = cycle();
gc_collect_cycles();
unset($holder);
show('after the holder died', gc_collect_cycles());

$holder = ignored(new Node());
$holder->next = cycle();
$probe = new Probe($holder->next);
bury($holder);
unset($holder);
gc_collect_cycles();
gc_collect_cycles();
show('alive after the holder was collected', $probe->alive());
?>
--EXPECT--
stock  : {"pointing to it":100,"while held":0,"property overwritten":1,"element removed":1}
ignored: {"pointing to it":100,"while held":0,"property overwritten":1,"element removed":1}
after the holder died: 1
alive after the holder was collected: false

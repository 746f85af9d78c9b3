--TEST--
full_due says when hidden garbage may have waited for gcignore.full_interval, though memory is flat
--INI--
gcignore.full_interval=10
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function due_after(float ...$intervals): array
{
    return array_map(function (float $seconds) {
        pass_time($seconds);
        return GcIgnore\status()['full_due'];
    }, $intervals);
}

show('nothing hidden', due_after(0, 100));
GcIgnore\collect_full();
$kept = frozen(new Node());
$cache = frozen(cycle());
$probe = new Probe($cache);
unset($cache);
show('frozen', due_after(0, 9, 1, 100));
gc_collect_cycles();
GcIgnore\freeze();
show('a young collection and a freeze leave it', [...due_after(0), $probe->alive()]);
GcIgnore\collect_full();
show('after a full collection', [...due_after(0, 9, 1), $probe->alive()]);
ini_set('gcignore.full_interval', '0');
show('no interval', due_after(1e6));
ini_set('gcignore.full_interval', '10');
GcIgnore\unfreeze();
show('unfrozen', due_after(0));
gc_ignore($kept);
show('ignored', due_after(0));
?>
--EXPECT--
nothing hidden: [false,false]
frozen: [false,false,true,true]
a young collection and a freeze leave it: [true,true]
after a full collection: [false,false,true,false]
no interval: [false]
unfrozen: [false]
ignored: [true]

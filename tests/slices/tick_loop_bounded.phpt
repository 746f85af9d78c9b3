--TEST--
A loop that disables the collector and calls it between ticks, less often after fruitless calls, has bounded memory
--DESCRIPTION--
PocketMine-MP runs such a loop. With gcignore.explicit_full off, no call is a whole full collection.
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die("skip memory_get_usage() needs PHP's allocator"); ?>
--INI--
gcignore.auto=1
gcignore.explicit_full=0
gcignore.full_interval=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function session(Node $world): Node
{
    $session = live_heap(20);
    $session->next = [$world, str_repeat('x', 20_000)];
    return $session;
}

gc_disable();
$world = live_heap(20_000);
$sessions = array_map(fn () => session($world), range(1, 400));
GcIgnore\freeze();
$live = memory_get_usage();

// Twelve times the live size dies, all of it after some collections have seen it.
for ($tick = 0, $threshold = 1000; $tick < 1500; $tick++) {
    for ($index = 0; $index < 4; $index++) {
        $sessions[(4 * $tick + $index) % 400] = session($world);
    }
    make_garbage(100);
    if (roots() >= $threshold) {
        $threshold = gc_collect_cycles() < 100 ? $threshold + 1000 : max(1000, $threshold - 1000);
    }
}
$peak = memory_get_peak_usage();
show('peak', $peak < 1.5 * $live + 32 * MEGABYTE ? 'bounded' : "$peak for $live");
show('rounds ran', full_collections_for('growth') > 0);
show('whole full collections', full_collections_for('explicit'));
?>
--EXPECT--
peak: bounded
rounds ran: true
whole full collections: 0

--TEST--
Dead frozen keys do not make a WeakMap larger than it gets in stock PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

// The map's table has 131,072 places, and never shrinks once it has doubled.
$program = <<<'PHP'
    final class Link
    {
        public $peer;
        public $data;
    }
    $map = new WeakMap();
    for ($turn = 0, $sessions = []; $turn < 200_000; $turn++) {
        $session = $sessions[$turn % 110_000] = new Link();
        [$session->peer, $session->data, $map[$session]] = [$session, str_repeat('x', 200), $turn];
        for ($index = 0; $turn >= 110_000 && $index < 10; $index++) {
            $garbage = new Link();
            $garbage->peer = $garbage;
        }
    }
    gc_collect_cycles();
    echo memory_get_usage() >> 20;
    PHP;
$stock = ending_of($program, ['memory_limit' => '128M'])['output'];
$automatic = ending_of($program, ['memory_limit' => '128M', 'gcignore.auto' => 1])['output'];
echo is_numeric($automatic) && $automatic <= $stock + 2 ? 'no larger' : "$automatic MB instead of $stock";
?>
--EXPECT--
no larger

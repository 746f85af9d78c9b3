--TEST--
Descriptors stay where stream_select() can use them, while the live ones do
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
has_php_allocator() or die('skip too slow under a memory checker');
skip_unless_it_runs(under_ulimit('-n', 4000), 'needs more descriptors');
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

$program = <<<'PHP'
    #[AllowDynamicProperties]
    final class Link
    {
        public $peer;
    }
    $application = new Link();
    for ($index = 0; $index < 200_000; $index++) {
        $application->parts[] = $part = new Link();
        $part->peer = $application;
    }
    for ($turn = $refused = 0, $connections = []; $turn < 1500; $turn++) {
        $connection = $connections[$turn % 850] = new Link();
        $connection->peer = [$connection, fopen('/dev/null', 'r')];
        for ($index = 0; $index < 1000; $index++) {
            $garbage = new Link();
            $garbage->peer = $garbage;
        }
        [$read, $none] = [[$connection->peer[1]], null];
        try {
            $refused += (int) (@stream_select($read, $none, $none, 0) === false);
        } catch (Error) {
            $refused++;
        }
    }
    echo "refused: $refused";
    PHP;
echo ending_of($program, ['memory_limit' => -1, 'gcignore.auto' => 1], under_ulimit('-n', 4000))['output'];
?>
--EXPECT--
refused: 0

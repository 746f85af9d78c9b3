--TEST--
At memory_limit, chunks that hold only free blocks are given back before any is overdrawn, as in stock PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path(), cgi_binary());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

// So little is in use then, that no overdraft would last for the one operation. The blocks fill whole chunks.
$program = <<<'PHP'
    // A longer list would be a huge block, for which stock PHP uses no cached chunk.
    $text = str_repeat('yy,', PHP_VERSION_ID < 80200 ? 30_000 : 60_000);
    for ($rows = new SplFixedArray(80_000), $row = 0; memory_get_usage() < 31 << 20; $row++) {
        $rows[$row] = str_repeat('x', 480 + $row % 2);
    }
    $rows = null;
    for ($polls = 0; $polls < 1000; $polls++) {
        mt_rand();
    }
    echo explode(',', $text)[0], ' ';
    PHP;
enter_scratch_directory();
// A worker that has served big requests keeps such chunks in a cache.
foreach ([0, 1] as $automatic) {
    $options = php_options(['gcignore.auto' => $automatic, 'memory_limit' => '32M']);
    echo trim(run_requests(12, program($program), $options)), "\n";
}
?>
--EXPECT--
yy yy yy yy yy yy yy yy yy yy yy yy
yy yy yy yy yy yy yy yy yy yy yy yy

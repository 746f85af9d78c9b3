--TEST--
Lines from many processes stay whole, in a file and in a pipe
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (PHP_OS_FAMILY === 'Windows') {
    die('skip not for Windows');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
// Each process makes up for the lines that a full pipe has refused.
$code = '
    fgets(STDIN);
    while (full_runs() - GcIgnore\status()["log_lost"] < 300) {
        GcIgnore\collect_full();
    }
';
foreach (['log', 'stdout'] as $destination) {
    $command = logging_command($code, $destination);
    $copy = [PHP_BINARY, '-n', '-r', 'file_put_contents("piped", STDIN);'];
    $reader = proc_open($copy, [['pipe', 'r']], $shared, getcwd());
    $writers = $gates = [];
    for ($count = 0; $count < 4; $count++) {
        $writers[] = proc_open($command, [['pipe', 'r'], $shared[0]], $gates[], getcwd(), child_environment());
    }
    array_map(fn (array $pipes) => fwrite($pipes[0], "go\n"), $gates);
    array_map(proc_close(...), [...$writers, $reader]);
    $events = events_in(file_get_contents($destination === 'log' ? 'log' : 'piped'));
    show($destination, array_values(array_count_values(array_column($events, 'pid'))));
}
?>
--EXPECT--
log: [300,300,300,300]
stdout: [300,300,300,300]

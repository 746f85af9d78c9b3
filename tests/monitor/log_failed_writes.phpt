--TEST--
A write that fails is counted, and neither stops the program nor reaches its error handler
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
skip_under_valgrind('its own files would pass the size limit');
if (!file_exists('/dev/full')) {
    die('skip needs /dev/full');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
$work = '
    set_error_handler(fn () => throw new Exception());
    for ($count = 0; $count < 1000; $count++) {
        GcIgnore\collect_full();
    }
    show("lost", GcIgnore\status()["log_lost"]);
';
echo 'No directory: ', ltrim(run_logging($work, 'missing/log'));
echo 'No directory for %p: ', ltrim(run_logging($work, 'missing/%p'));
echo 'Full device: ', run_logging($work, '/dev/full');

$closing = 'fclose(STDERR); $data = fopen("data", "w");';
echo 'Closed stream: ', run_logging("$closing $work", 'stderr');
show('in the file that took its number', filesize('data'));

foreach (['Reader gone' => true, 'Reader asleep' => false] as $label => $closes) {
    $streams = [['pipe', 'r'], ['pipe', 'w'], ['pipe', 'w']];
    $command = logging_command("fgets(STDIN); $work", 'stderr');
    $process = proc_open($command, $streams, $pipes, getcwd(), child_environment());
    $closes && fclose($pipes[2]);
    fclose($pipes[0]);
    echo "$label: ", stream_get_contents($pipes[1]);
    show('exit status', proc_close($process));
}

// The signal that this raises would end the process.
echo 'File size limit: ', run_program(['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', ...logging_command($work, 'log')]);
?>
--EXPECTF--
No directory: Warning: gcignore.log: cannot write to "missing/log": No such file or directory in Unknown on line 0
lost: 0
No directory for %s: Warning: gcignore.log: cannot write to "missing/%s": No such file or directory in Unknown on line 0
lost: 0
Full device: lost: 1000
Closed stream: lost: 1000
in the file that took its number: 0
Reader gone: lost: 1000
exit status: 0
Reader asleep: lost: %d
exit status: 0
File size limit: lost: 1000

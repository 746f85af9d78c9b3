--TEST--
Both settings take stderr and stdout as such, and expand %p
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
$code = 'GcIgnore\collect_full();';
$count = fn (string $text) => [substr_count($text, '"event":"full"'), count_reports($text)];
foreach ([['stderr', 'stdout'], ['stdout', 'stderr']] as [$log, $report]) {
    $command = logging_command($code, $log, ['gcignore.report' => $report]);
    $process = proc_open($command, [1 => ['pipe', 'w'], 2 => ['pipe', 'w']], $pipes, getcwd(), child_environment());
    show("log=$log report=$report", array_map(fn ($pipe) => $count(stream_get_contents($pipe)), $pipes));
    proc_close($process);
}
show('files', glob('*'));

$pid = run_logging("$code echo getmypid();", 'log-%p', ['gcignore.report' => 'report-%p']);
show('log', $count(file_get_contents("log-$pid")));
show('report', $count($report = file_get_contents("report-$pid")));
show('names its process', str_contains($report, "\nProcess $pid, thread "));
run_logging('', 'log-%p');
show('logs, after a process with nothing to say', count(glob('log-*')));
?>
--EXPECT--
log=stderr report=stdout: {"1":[0,1],"2":[1,0]}
log=stdout report=stderr: {"1":[1,0],"2":[0,1]}
files: ["app.php"]
log: [1,0]
report: [0,1]
names its process: true
logs, after a process with nothing to say: 1

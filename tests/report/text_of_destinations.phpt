--TEST--
The words for a destination are known in any spelling, and all else is a path
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), '/bin/sh');
?>
--FILE--
<?php

require __DIR__ . '/../support/syslog.inc';

function where(string $destination): string
{
    $command = [PHP_BINARY, ...php_options(['gcignore.report' => "\"$destination\""]), '-r', ''];
    run_program(['/bin/sh', '-c', 'exec "$@" >out 2>err', 'sh', ...$command]);
    $files = array_filter(glob('*'), fn ($file) => $file !== 'mock.so');
    $reached = array_filter($files, fn ($file) => str_starts_with(file_get_contents($file), 'gcignore report'));
    array_map('unlink', $files);
    return implode('+', $reached);
}

$directory = enter_scratch_directory();
show('none', array_map('where', ['', ' ', '0', 'Off', 'none']));
show('error', array_map('where', ['stderr', ' STDERR ', 'php://stderr', '/dev/stderr', '1', 'on']));
show('output', array_map('where', ['stdout', 'php://stdout', '/dev/stdout']));
show('files', array_map('where', ['./syslog', "$directory/syslog", 'stdout.txt', 'stderr,stdout', ' gc log ']));
show('syslog is no file', !preload_syslog_mock() || !preg_grep('/syslog/i', array_map('where', ['syslog', 'Syslog'])));
?>
--EXPECT--
none: ["","","","",""]
error: ["err","err","err","err","err","err"]
output: ["out","out","out"]
files: ["syslog","syslog","stdout.txt","stderr,stdout","gc log"]
syslog is no file: true

--TEST--
The overdraft stays within the limit on address space
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
skip_unless_it_runs(under_ulimit('-v', 1 << 20), 'needs ulimit -v');
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

// With 60 MB in use the overdraft would be as much, and one operation asks for all of it in small pieces.
$program = <<<'PHP'
    $text = '[' . str_repeat('[1],', 500_000) . '1]';
    for ($kept = []; memory_get_usage() < 60 << 20;) {
        $kept[] = str_repeat('x', 100_000);
    }
    json_decode($text);
    PHP;
$settings = ['memory_limit' => '64M', 'gcignore.auto' => 1];
$idle = run_program([PHP_BINARY, ...php_options(), '-r', 'readfile("/proc/self/status");']);
preg_match('/VmSize:\s*(\d+)/', $idle, $match);
$ending = ending_of($program, $settings, under_ulimit('-v', $match[1] + (90 << 10)));
echo $ending['output'], "\n";
show('the system refused memory', str_contains($ending['output'], 'mmap'));
show('shutdown function ran', $ending['heap'] !== null);
?>
--EXPECTF--
Fatal error: Allowed memory size of 67108864 bytes exhausted %s
%Aexit status 255
the system refused memory: false
shutdown function ran: true

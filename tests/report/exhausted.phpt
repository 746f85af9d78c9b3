--TEST--
At memory_limit, automatic mode names the holders in PHP's error log and in its own, and never in the response
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without(module_path());
has_php_allocator() or die("skip needs PHP's allocator");
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

function die_of(string $code, array $settings = []): void
{
    $settings += ['memory_limit' => '16M', 'gcignore.auto' => 1, 'gcignore.log' => 'log', 'log_errors' => 1];
    $settings += ['error_log' => 'errors', 'gcignore.report' => '', 'fatal_error_backtraces' => 0];
    $code = "class App { public \$self; public \$kept = []; } function main() { $code } main();";
    $output = report_of($code, $settings);
    $response = '/^\s*Fatal error: Allowed memory size of 16777216 [^\n]*\nexit status 255\n$/';
    echo preg_match($response, $output) ? '' : $output;
    echo implode(preg_replace('/^\[.*?] /', '', preg_grep('/] gcignore:/', @file('errors') ?: []))) ?: "no line\n";
    $events = array_map(fn ($line) => json_decode($line, true, flags: JSON_THROW_ON_ERROR), file('log'));
    foreach (array_filter($events, fn ($event) => $event['event'] === 'exhausted') as $event) {
        show('event', [$event['limit'], $event['holders'][0]['path'], $event['holders'][0]['bytes'] > 6_000_000]);
    }
    array_map('unlink', array_filter(['log', 'errors'], 'file_exists'));
}

enter_scratch_directory();
$app = '$app = new App(); $app->self = $app;';
$atOnce = ['gcignore.overdraft' => 0];
$list = $app . 'while (true) { $app->kept[] = str_repeat("x", 1000) . mt_rand(); }';
die_of($list);
die_of($list, $atOnce);
die_of($list, ['log_errors' => 0]);
die_of($list, ['gcignore.auto' => 0]);
// The container is in use as the allocation fails.
die_of($app . '$app->kept = new SplObjectStorage(); while (true) { $app->kept[new App()] = 1; }', $atOnce);
die_of($app . '$app->kept = new SplQueue(); while (true) { $app->kept->push([mt_rand()]); }', $atOnce);
die_of($app . 'while (true) { $app->kept[] = function () { }; }');
die_of('$text = ""; while (true) { $text .= str_repeat("x", 9000); }');
?>
--EXPECTF--
gcignore: memory_limit reached with %f MiB: main()::$app -> App::$kept %f MiB (%d%)%S
event: [16777216,"main()::$app -> App::$kept",true]
gcignore: memory_limit reached with %f MiB: main()::$app -> App::$kept %f MiB (%d%)%S
event: [16777216,"main()::$app -> App::$kept",true]
no line
event: [16777216,"main()::$app -> App::$kept",true]
no line
gcignore: memory_limit reached with %f MiB: main()::$app -> App::$kept %f MiB (%d%)%S
event: [16777216,"main()::$app -> App::$kept",true]
gcignore: memory_limit reached with %f MiB: main()::$app -> App::$kept %f MiB (%d%)%S
event: [16777216,"main()::$app -> App::$kept",true]
gcignore: memory_limit reached with %f MiB: main()::$app -> App::$kept %f MiB (%d%)%S
event: [16777216,"main()::$app -> App::$kept",true]
gcignore: memory_limit reached with %f MiB: main()::$text %f MiB (%d%)%S
event: [16777216,"main()::$text",true]

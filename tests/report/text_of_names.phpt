--TEST--
Letters are kept and controls are escaped, in paths, in every table of the report and in both logs
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
PHP_OS_FAMILY !== 'Windows' or die('skip needs control characters in a file name');
getenv('USE_ZEND_ALLOC') !== '0' or die("skip needs PHP's allocator");
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

// After the first two: a C1 control, a direction override, an overlong form and a cut-off character.
foreach (["Caf\xC3\xA9", "a\0b\n\x1B[2J", "\xC2\x9B", "\xE2\x80\xAE", "\xC0\xAF", "\xE2\x82"] as $key) {
    $map = [$key => str_repeat('x', 100_000 + mt_rand(0, 1))];
    echo GcIgnore\analyze()['holders'][0]['path'], "\n";
}

enter_scratch_directory();
$script = program('
    $make = fn () => new class () { public $self; public $texts = []; };
    for ($kept = $make();; gc_ignore($dead)) {
        $kept->texts[] = str_repeat("x", 10_000);
        $dead = $make();
        [$dead->self, $dead->texts] = [$dead, str_repeat("x", 10_000)];
    }
', "\$a\e[2J\r\nforged\x07\"\xFF.php");
$settings = ['gcignore.report' => 'stdout', 'display_errors' => 0, 'memory_limit' => '8M'];
$report = run_program([PHP_BINARY, ...php_options($settings), $script]);
show('controls in the report', [preg_match('/[^\n -~]/', $report), str_contains($report, "\nforged")]);
show('it has', [str_contains($report, 'kept by hidden class@'), preg_match('/made\sby\sclass@/', $report) === 1]);

file_put_contents($script, str_replace('gc_ignore($dead)', '', file_get_contents($script)));
$settings = ['gcignore.report' => '', 'gcignore.auto' => 1, 'gcignore.log' => 'log', 'log_errors' => 1] + $settings;
echo strtok(run_program([PHP_BINARY, ...php_options($settings), $script]), "\n"), "\n";
echo json_decode(current(preg_grep('/exhausted/', file('log'))), flags: JSON_THROW_ON_ERROR)->holders[0]->path, "\n";
?>
--EXPECTF--
$map['Café']
$map['a\x00b\x0A\x1B[2J']
$map['\xC2\x9B']
$map['\xE2\x80\xAE']
$map['\xC0\xAF']
$map['\xE2\x82']
controls in the report: [0,false]
it has: [true,true]
gcignore: memory_limit reached with %s$kept -> class@anonymous(%s/$a\x1B[2J\x0D\x0Aforged\x07"\xFF.php:3)::$texts %s
$kept -> class@anonymous(%s/$a\x1B[2J\x0D\x0Aforged\x07"\xFF.php:3)::$texts

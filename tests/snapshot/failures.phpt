--TEST--
A snapshot that cannot be written throws with the cause, and leaves nothing behind
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), '/bin/sh');
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

function attempt(string $path): void
{
    try {
        GcIgnore\write_snapshot($path);
        echo "written\n";
    } catch (Throwable $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}

$directory = enter_scratch_directory();
file_put_contents('old', 'kept');
symlink("$directory/old", 'link');
array_map('attempt', ['', "a\0b", 'php://stdout', 'missing/heap', '.', 'link']);

$large = program('
    for ($kept = []; count($kept) < 50_000;) { $kept[] = new stdClass(); }
    try { GcIgnore\write_snapshot("old"); } catch (RuntimeException $error) { echo $error->getMessage(), "\n"; }
');
echo run_program(['/bin/sh', '-c', 'ulimit -f 600; exec "$@"', 'sh', PHP_BINARY, ...php_options(), $large]);

$cycle = new class {
    public $self;

    public function __destruct()
    {
        attempt('heap');
    }
};
$cycle->self = $cycle;
unset($cycle);
gc_collect_cycles();

mkdir('allowed');
echo run_program([PHP_BINARY, ...php_options(['open_basedir' => "$directory/allowed/"]), '-r', '
    foreach (["allowed/heap", "heap", "allowed/../heap"] as $path) {
        try { GcIgnore\write_snapshot($path); } catch (RuntimeException $error) { echo $error->getMessage(), "\n"; }
    }
']);
unlink('allowed/heap');
rmdir('allowed');
show('left', [array_slice(scandir('.'), 2), file_get_contents('old')]);
?>
--EXPECTF--
ValueError: GcIgnore\write_snapshot(): Argument #1 ($path) must not be empty
ValueError: GcIgnore\write_snapshot(): Argument #1 ($path) must not contain any null bytes
ValueError: GcIgnore\write_snapshot(): Argument #1 ($path) must be the path of a file, not a URL
RuntimeException: Cannot write a snapshot to "missing/heap": No such file or directory
RuntimeException: Cannot write a snapshot to ".": Is a directory
RuntimeException: Cannot write a snapshot to "link": something other than a regular file is there
Cannot write a snapshot to "old": %r(No space left on device|File too large)%r
Error: Cannot write a snapshot during a collection
Cannot write a snapshot to "heap": open_basedir does not allow it
Cannot write a snapshot to "allowed/../heap": open_basedir does not allow it
left: [["app.php","link","old"],"kept"]

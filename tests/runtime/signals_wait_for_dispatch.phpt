--TEST--
Neither a collection nor the last resort runs a signal handler unless the script has asked for asynchronous signals
--EXTENSIONS--
pcntl
--SKIPIF--
<?php function_exists('posix_kill') or is_executable('/bin/sh') or die('skip cannot send a signal'); ?>
--INI--
gcignore.auto=1
memory_limit=32M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// Where there is no overdraft, the garbage is collected first.
function overdraw(): void
{
    bury_frozen(str_repeat('x', 20 * MEGABYTE));
    !has_php_allocator() || PHP_DEBUG || PHP_OS_FAMILY === 'Windows' and GcIgnore\collect_full();
    $kept = str_repeat('y', 20 * MEGABYTE);
}

pcntl_signal(SIGUSR1, function () use (&$place) {
    show('handled in', $place);
});
foreach ([false, true] as $isAsynchronous) {
    pcntl_async_signals($isAsynchronous);
    $place = 'the job';
    function_exists('posix_kill') ? posix_kill(getmypid(), SIGUSR1) : exec('kill -USR1 ' . getmypid());
    provoke_collection();
    overdraw();
    $place = 'the dispatch';
    pcntl_signal_dispatch();
}
?>
--EXPECT--
handled in: the dispatch
handled in: the job

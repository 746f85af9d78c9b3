--TEST--
Our interrupts run no signal handler unless the script has asked for asynchronous signals
--EXTENSIONS--
pcntl
--SKIPIF--
<?php function_exists('posix_kill') or is_executable('/bin/sh') or die('skip cannot send a signal'); ?>
--INI--
gcignore.auto=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

pcntl_signal(SIGUSR1, function () use (&$place) {
    show('handled in', $place);
});
foreach ([false, true] as $isAsynchronous) {
    pcntl_async_signals($isAsynchronous);
    $place = 'the job';
    function_exists('posix_kill') ? posix_kill(getmypid(), SIGUSR1) : exec('kill -USR1 ' . getmypid());
    provoke_collection();
    $place = 'the dispatch';
    pcntl_signal_dispatch();
}
?>
--EXPECT--
handled in: the dispatch
handled in: the job

--TEST--
In automatic mode each signal reaches its handler once, and a blocked one waits for the script
--EXTENSIONS--
pcntl
posix
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$handled = 0;
pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () use (&$handled) {
    $handled++;
    make_garbage(10);
});
for ($sent = 0; $sent < 100; $sent++) {
    posix_kill(getmypid(), SIGUSR1);
    make_garbage(250);
    // Valgrind delivers signals late.
    while ($handled <= $sent) {
        continue;
    }
}
show('handled', $handled);
show('collected meanwhile', GcIgnore\status()['young_freed'] > 0);

// Any thread that has not blocked it would take this one, and end the process.
pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]);
posix_kill(getmypid(), SIGTERM);
provoke_collection();
show('waited', pcntl_sigwaitinfo([SIGTERM]) === SIGTERM);
?>
--EXPECT--
handled: 100
collected meanwhile: true
waited: true

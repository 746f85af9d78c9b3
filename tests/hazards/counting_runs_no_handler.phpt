--TEST--
To learn a container's size calls no method, at whose end a signal handler could free it
--EXTENSIONS--
pcntl
posix
--INI--
gcignore.auto=1
gcignore.test_clock=0
gcignore.log={TMP}/gcignore-counting.log
--FILE--
<?php

final class Timers extends SplMinHeap
{
}

$handled = 0;
pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function () use (&$handled) {
    $handled++;
    $GLOBALS['timers'] = null;
    $GLOBALS['in_its_place'] = array_map(fn (int $size) => str_repeat("\xff", $size), range(40, 200, 4));
});
for ($pass = 1, $process = getmypid(), $kept = []; $pass < 8; $pass++) {
    $timers = new Timers();
    $timers->insert([1]);
    ini_set('gcignore.test_clock', (string) ($pass * 10));
    for ($text = 'x', $doubled = 0; $doubled < 21 + ($pass > 4); $doubled++) {
        $text .= $text;
    }
    $kept[] = $text;
    posix_kill($process, SIGUSR1);
}
unlink(ini_get('gcignore.log'));
echo "signals: $handled\n";
?>
--EXPECT--
signals: 7

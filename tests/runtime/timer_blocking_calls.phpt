--TEST--
The timer does not cut a blocking call short
--SKIPIF--
<?php PHP_OS_FAMILY !== 'Windows' or die('skip needs Unix sockets'); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// With frozen objects the timer rings within 2 ms.
$kept = new Node();
provoke_collection();
show('object', state_of($kept));

// Each says so if it is interrupted.
show('time_nanosleep()', time_nanosleep(0, 30_000_000));
$pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
[$read, $none] = [[$pair[0]], null];
show('stream_select()', stream_select($read, $none, $none, 0, 30_000));
stream_set_timeout($pair[0], 0, 30_000);
fread($pair[0], 1);
show('fread() timed out', stream_get_meta_data($pair[0])['timed_out']);
?>
--EXPECT--
object: frozen
time_nanosleep(): true
stream_select(): 0
fread() timed out: true

<?php

// Keeps a core busy until its standard input closes, so that it cannot outlive a driver that was killed.

declare(strict_types=1);

stream_set_blocking(STDIN, false);
for ($digest = ''; !feof(STDIN); fread(STDIN, 1)) {
    for ($i = 0; $i < 100_000; $i++) {
        $digest = md5($digest);
    }
}

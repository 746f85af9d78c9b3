<?php

// The load on the HTTP server, in a process of its own: load.php ADDRESS SCALE

declare(strict_types=1);

require __DIR__ . '/src/Statistics.php';
require __DIR__ . '/src/Http/Load.php';

echo json_encode(Bench\Http\Load::send($argv[1], (float) $argv[2]), JSON_THROW_ON_ERROR), "\n";

<?php

declare(strict_types=1);

use Bench\Driver\BenchCommand;

require __DIR__ . '/autoload.php';

(new BenchCommand('bench/run'))->run();

<?php

// One measurement in a process of its own: measure.php WORKLOAD VARIANT SCALE

declare(strict_types=1);

use Bench\Engine;
use Bench\Placement;
use Bench\Variant;
use Bench\Workloads;

require __DIR__ . '/autoload.php';

$variant = Variant::from($argv[2]);
$figures = Workloads::named($argv[1])->measure(new Placement($variant), (float) $argv[3]);
echo json_encode([...$figures, ...Engine::describe($variant)], JSON_THROW_ON_ERROR), "\n";

<?php

// One measurement in a process of its own: measure.php WORKLOAD VARIANT SCALE [PLANNED_CLASS...]

declare(strict_types=1);

use Bench\Placement;
use Bench\Variant;
use Bench\Workloads;

require __DIR__ . '/autoload.php';

$workload = Workloads::named($argv[1]);
/** @var list<class-string> $plannedClasses */
$plannedClasses = array_slice($argv, 4);
$placement = new Placement(Variant::from($argv[2]), $plannedClasses);
echo json_encode($workload->measure($placement, (float) $argv[3]), JSON_THROW_ON_ERROR), "\n";

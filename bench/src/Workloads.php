<?php

declare(strict_types=1);

namespace Bench;

use Bench\Program\Catalog;

final class Workloads
{
    public static function named(string $name): Workload
    {
        return Catalog::from($name)->program();
    }
}

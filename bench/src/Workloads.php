<?php

declare(strict_types=1);

namespace Bench;

use Bench\Program\Catalog;
use Bench\Program\Program;
use Bench\Sample\Sample;

final class Workloads
{
    public static function named(string $name): Workload
    {
        if (str_starts_with($name, Visits::PREFIX)) {
            return new Visits(self::named(substr($name, strlen(Visits::PREFIX))));
        }
        if (str_starts_with($name, Bare::PREFIX)) {
            return new Bare(self::program(substr($name, strlen(Bare::PREFIX))));
        }

        return match ($name) {
            'ticks' => new Model\Ticks(),
            'ticks-hubs' => new Model\Ticks(ignoresEntities: false),
            'whole-heap' => new Model\WholeHeap(),
            'http' => new Http\Server(),
            default => self::program($name),
        };
    }

    private static function program(string $name): Program
    {
        return (Catalog::tryFrom($name) ?? Sample::from($name))->program();
    }
}

<?php

declare(strict_types=1);

namespace Bench;

use Bench\Program\Catalog;
use Bench\Sample\Sample;

final class Workloads
{
    public static function named(string $name): Workload
    {
        if (str_starts_with($name, Visits::PREFIX)) {
            return new Visits(self::named(substr($name, strlen(Visits::PREFIX))));
        }
        if (str_starts_with($name, Bare::PREFIX)) {
            $bare = substr($name, strlen(Bare::PREFIX));

            return new Bare((Catalog::tryFrom($bare) ?? Sample::from($bare))->program());
        }

        return match ($name) {
            'ticks' => new Model\Ticks(),
            'ticks-hubs' => new Model\Ticks(ignoresEntities: false),
            'ticks-hubs-adjacent' => new Model\Ticks(ignoresEntities: false, step: 1),
            'big-array' => new Model\BigArray(),
            'whole-heap' => new Model\WholeHeap(),
            'roots' => new Model\Roots(),
            'records' => new Model\Records(),
            'http' => new Http\Server(),
            default => (Catalog::tryFrom($name) ?? Sample::tryFrom($name))?->program() ?? Model\Loop::named($name),
        };
    }
}

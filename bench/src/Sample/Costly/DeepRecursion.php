<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Hub;
use Bench\Sample\Part\Pair;
use HashContext;

/** Recursion 50,000 calls deep leaves short-lived cycles, beside a live heap. */
final class DeepRecursion extends Program
{
    private const DEPTH = 50_000;
    private const DESCENTS = 8;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = new Hub(50_000);
        for ($i = 0; $i < self::DESCENTS * $scale; $i++) {
            hash_update($output, (string) self::descend(self::DEPTH));
        }
        hash_update($output, (string) count($application->members));
    }

    private static function descend(int $depth): int
    {
        Pair::make();
        Pair::make();

        return $depth > 0 ? self::descend($depth - 1) + 1 : 0;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Arrays;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;

/** Four passes over 800,000 rows. */
final class ForeachRows extends Program
{
    private const ROWS = 800_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $rows = [];
        for ($i = 0; $i < self::ROWS * $scale; $i++) {
            $rows[] = [$i % 977, [$i]];
        }
        $sum = 0;
        for ($pass = 0; $pass < 4; $pass++) {
            foreach ($rows as $row) {
                $sum += $row[0];
            }
        }
        hash_update($output, (string) $sum);
    }
}

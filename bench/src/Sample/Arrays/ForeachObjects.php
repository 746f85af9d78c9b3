<?php

declare(strict_types=1);

namespace Bench\Sample\Arrays;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Reading;
use HashContext;

/** Four passes over a list of 1.5 million objects. */
final class ForeachObjects extends Program
{
    private const OBJECTS = 1_500_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $readings = [];
        for ($i = 0; $i < self::OBJECTS * $scale; $i++) {
            $readings[] = new Reading($i % 977, [$i]);
        }
        $sum = 0;
        for ($pass = 0; $pass < 4; $pass++) {
            foreach ($readings as $reading) {
                $sum += $reading->value;
            }
        }
        hash_update($output, (string) $sum);
    }
}

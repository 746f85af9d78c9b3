<?php

declare(strict_types=1);

namespace Bench\Sample\Arrays;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Sheet;
use HashContext;

/** Four passes over 800,000 rows, in a variable or in a property. */
final class ForeachRows extends Program
{
    private const ROWS = 800_000;

    public function __construct(private readonly bool $isHeld)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $sheet = new Sheet([]);
        $rows = [];
        for ($i = 0; $i < self::ROWS * $scale; $i++) {
            $rows[] = [$i % 977, [$i]];
        }
        if ($this->isHeld) {
            $sheet->rows = $rows;
            $rows = [];
        }
        $sum = 0;
        for ($pass = 0; $pass < 4; $pass++) {
            foreach ($this->isHeld ? $sheet->rows : $rows as $row) {
                $sum += $row[0];
            }
        }
        hash_update($output, (string) $sum);
    }
}

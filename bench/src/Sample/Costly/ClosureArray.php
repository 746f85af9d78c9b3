<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Closure;
use HashContext;

/** Short-lived cycles each keep a closure, which is the only holder of an array of 100,000 rows. */
final class ClosureArray extends Program
{
    private const ROWS = 100_000;
    private const TASKS = 1_000_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $lookUp = self::table();
        $sum = 0;
        for ($i = 0; $i < self::TASKS * $scale; $i++) {
            $task = new Cycle(owner: $lookUp);
            $sum += $lookUp($i % self::ROWS);
        }
        hash_update($output, (string) $sum);
    }

    /** @return Closure(int): int */
    private static function table(): Closure
    {
        $rows = [];
        for ($i = 0; $i < self::ROWS; $i++) {
            $rows[] = ['id' => $i, 'name' => "row $i"];
        }

        return static fn (int $index): int => $rows[$index]['id'];
    }
}

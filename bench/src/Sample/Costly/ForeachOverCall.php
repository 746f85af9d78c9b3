<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Pair;
use HashContext;

/** A foreach over the 200,000 rows that a function returns, so only a temporary holds them. */
final class ForeachOverCall extends Program
{
    private const ROWS = 200_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $sum = 0;
        foreach (self::rows((int) (self::ROWS * $scale)) as $row) {
            $sum += $row['id'];
            Pair::make();
            Pair::make();
        }
        hash_update($output, (string) $sum);
    }

    /** @return list<array{id: int, name: string}> */
    private static function rows(int $count): array
    {
        $rows = [];
        for ($i = 0; $i < $count; $i++) {
            $rows[] = ['id' => $i, 'name' => "x$i"];
        }

        return $rows;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Hub;
use HashContext;

/** Two million rows in a static property to which no root leads, so PHP's collector never reads them. */
final class StaticTable extends Program
{
    private const ROWS = 2_000_000;
    private const REQUESTS = 3_000_000;

    /** @var list<array{int, int}> */
    private static array $table = [];

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        for ($i = 0; $i < self::ROWS * $scale; $i++) {
            self::$table[] = [$i, $i + 1];
        }
        $application = new Hub(3000);
        for ($i = 0; $i < self::REQUESTS * $scale; $i++) {
            $garbage = new Cycle(owner: $application);
        }
        hash_update($output, (string) count(self::$table));
    }
}

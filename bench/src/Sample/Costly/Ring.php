<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Pair;
use HashContext;

/** A cache of small cycles, which are replaced in turn. The loop calls nothing. */
final class Ring extends Program
{
    private const CYCLES = 2_000_000;

    public function __construct(private readonly int $size)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $cache = [];
        for ($i = 0; $i < self::CYCLES * $scale; $i++) {
            $entry = new Pair();
            $entry->other = new Pair();
            $entry->other->other = $entry;
            $cache[$i % $this->size] = $entry;
        }
        hash_update($output, (string) count($cache));
    }
}

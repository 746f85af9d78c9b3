<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use ArrayObject;
use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Pair;
use HashContext;

/** An ArrayObject of 100,000 objects is passed around, among short-lived cycles. */
final class PassedArrayObject extends Program
{
    private const OBJECTS = 100_000;
    private const CALLS = 500_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        /** @var ArrayObject<int, Pair> $list */
        $list = new ArrayObject();
        for ($i = 0; $i < self::OBJECTS; $i++) {
            $list[] = new Pair();
        }
        $found = 0;
        for ($i = 0; $i < self::CALLS * $scale; $i++) {
            $found += (int) (self::pick($list, $i % self::OBJECTS) !== null);
            Pair::make();
        }
        hash_update($output, (string) $found);
    }

    /** @param ArrayObject<int, Pair> $list */
    private static function pick(ArrayObject $list, int $index): ?Pair
    {
        return $list[$index];
    }
}

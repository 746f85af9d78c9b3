<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use ArrayObject;
use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Tree;
use DateTime;
use HashContext;
use WeakMap;

/** Cycles, partly of built-in classes, that die soon after they would be frozen. */
final class MediumLived extends Program
{
    private const CYCLES = 150_000;
    private const ALIVE = 20_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $tree = new Tree(50_000);
        $numbers = new WeakMap();
        $ring = [];
        for ($i = 0; $i < self::CYCLES * $scale; $i++) {
            $cycle = new Cycle();
            $callback = static fn (): Cycle => $cycle;
            $cycle->load = [$tree, $callback, new DateTime('2020-01-01'), new ArrayObject([$cycle])];
            $numbers[$cycle] = $i;
            $ring[$i % self::ALIVE] = $cycle;
        }
        hash_update($output, (string) array_sum(array_map(fn (Cycle $kept): int => $numbers[$kept], $ring)));
    }
}

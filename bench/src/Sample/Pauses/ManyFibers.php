<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Tree;
use Fiber;
use HashContext;

/** 10,000 suspended fibers, each 20 calls deep, which take turns and are replaced now and then. */
final class ManyFibers extends Program
{
    private const FIBERS = 10_000;
    private const TURNS = 500_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $tree = new Tree(20_000);
        $fibers = [];
        for ($i = 0; $i < self::FIBERS; $i++) {
            $fibers[] = self::start($tree);
        }
        $sum = 0;
        for ($turn = 0; $turn < self::TURNS * $scale; $turn++) {
            $sum += $fibers[$turn % self::FIBERS]->resume();
            if ($turn % 50 === 0) {
                $fibers[$turn % self::FIBERS] = self::start($tree);
            }
        }
        hash_update($output, (string) $sum);
    }

    /** @return Fiber<mixed, null, never, int> */
    private static function start(Tree $tree): Fiber
    {
        $fiber = new Fiber(self::serve(...));
        $fiber->start(20, $tree);

        return $fiber;
    }

    private static function serve(int $depth, Tree $tree): void
    {
        if ($depth > 0) {
            self::serve($depth - 1, $tree);
        }
        for ($served = 0; $served < PHP_INT_MAX; $served++) {
            Fiber::suspend($served);
            $request = new Cycle($tree);
        }
    }
}

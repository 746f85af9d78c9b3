<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\File;
use Bench\Sample\Part\Hub;
use HashContext;

/** Keeps 720 connections open. Each lives long enough to be frozen, and dies in a cycle. */
final class RingOfFiles extends Program
{
    private const CONNECTIONS = 3000;
    private const OPEN = 720;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = new Hub(100_000);
        $open = [];
        for ($i = 0; $i < self::CONNECTIONS * $scale; $i++) {
            $open[$i % self::OPEN] = new Cycle(File::open(), $application);
            hash_update($output, (string) fread($open[$i % self::OPEN]->load, 5));
            for ($message = 0; $message < 300; $message++) {
                $garbage = new Cycle();
            }
        }
    }
}

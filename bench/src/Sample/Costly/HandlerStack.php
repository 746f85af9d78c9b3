<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Kernel;
use HashContext;

/** Each test boots an application that only the engine's stack of error handlers then holds. Nothing ever dies. */
final class HandlerStack extends Program
{
    private const TESTS = 6000;
    private const SERVICES = 200;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $services = 0;
        for ($i = 0; $i < self::TESTS * $scale; $i++) {
            $services += count((new Kernel(self::SERVICES))->services);
        }
        hash_update($output, (string) $services);
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\File;
use Bench\Sample\Part\Listener;
use HashContext;

/** Each dead cycle holds a descriptor, beside 64 MiB of live memory. */
final class OpenFiles extends Program
{
    private const CALLS = 200_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = range(1, 4_000_000);
        for ($call = 0; $call < self::CALLS * $scale; $call++) {
            $client = new Listener(File::open());
            hash_update($output, (string) fread(($client->callback)(), 5));
            $client = null;
        }
        hash_update($output, (string) count($application));
    }
}

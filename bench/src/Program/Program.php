<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Pauses;
use Bench\Placement;
use Bench\Resident;
use Bench\Workload;
use GcIgnore;
use HashContext;

/** A real program, measured from start to end. */
abstract class Program implements Workload
{
    /** Feeds everything that the program produces to $output. */
    abstract protected function run(Placement $placement, float $scale, HashContext $output): void;

    final public function measure(Placement $placement, float $scale): array
    {
        $output = hash_init('xxh64');
        $this->run($placement, $scale, $output);

        $figures = [
            'heap' => memory_get_peak_usage(),
            'resident' => Resident::peak(),
            'checksum' => hash_final($output),
            ...Pauses::take(),
        ];
        if ($placement->variant->loadsExtension()) {
            $figures['full'] = GcIgnore\status()['full_runs'];
            $figures['status'] = json_encode(GcIgnore\status(), JSON_THROW_ON_ERROR);
        }

        return $figures;
    }
}

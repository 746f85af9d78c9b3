<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Pauses;
use Bench\Placement;
use Bench\Resident;
use Bench\Variant;
use Bench\Workload;
use HashContext;

/** A program, measured from start to end. */
abstract class Program implements Workload
{
    /** @var array<string, float|int|string> what the program has measured itself */
    protected array $figures = [];

    /** Feeds everything that the program produces to $output. */
    abstract protected function run(Placement $placement, float $scale, HashContext $output): void;

    final public function checksum(Placement $placement, float $scale): string
    {
        $output = hash_init('xxh64');
        $this->run($placement, $scale, $output);

        return hash_final($output);
    }

    final public function measure(Placement $placement, float $scale): array
    {
        $atStart = Resident::now();
        $checksum = $this->checksum($placement, $scale);
        $memory = ['heap' => memory_get_peak_usage(), 'chunks' => memory_get_peak_usage(true)];
        // The limit is for the program, and not for what is measured of it.
        ini_set('memory_limit', '-1');

        return [
            ...$this->figures,
            ...$memory,
            'resident' => Resident::peak(),
            'footprint' => max($memory['heap'], Resident::peak() - $atStart),
            'checksum' => $checksum,
            ...Pauses::take(),
        ];
    }

    /**
     * For a loop that would take stock PHP minutes: there it gets a tenth of its turns. More could only lengthen
     * the longest pause, but the totals are no longer comparable, which the figure "shortened" says.
     */
    final protected function shortenedForStock(Placement $placement, int $turns): int
    {
        if ($placement->variant !== Variant::Stock) {
            return $turns;
        }
        $this->figures['shortened'] = 1;

        return intdiv($turns, 10);
    }
}

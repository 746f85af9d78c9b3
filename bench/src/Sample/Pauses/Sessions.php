<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\SessionStore;
use HashContext;

/**
 * A tick loop opens sessions until it has a million objects, then replaces 20 sessions on each tick.
 * The scale is that of the heap and of the run.
 */
final class Sessions extends Program
{
    private const SESSIONS = 50_000;
    private const TICKS = 2000;
    /** Only those that stock PHP runs too count as output. */
    private const COMPARED_TICKS = 200;
    private const PER_TICK = 20;

    /** @param Threshold|null $threshold null leaves it to PHP when to collect */
    public function __construct(private readonly ?Threshold $threshold = null)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $store = new SessionStore();
        for ($tick = 0; $tick < self::SESSIONS * $scale / self::PER_TICK; $tick++) {
            $store->open(self::PER_TICK);
            $this->threshold?->collectIfDue();
        }
        $turns = new Turns();
        $ticks = $this->shortenedForStock($placement, self::TICKS);
        for ($tick = 0; $tick < $ticks * $scale; $tick++) {
            $sum = $store->serve(5 * self::PER_TICK, self::PER_TICK);
            if ($tick < self::COMPARED_TICKS * $scale) {
                hash_update($output, (string) $sum);
            }
            $this->threshold?->collectIfDue();
            $turns->end();
        }
        $this->figures['turn'] = $turns->longest;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Pauses;
use Bench\Placement;
use Bench\Workload;

/** A getter hands out a big array on each tick. Only its holder is hidden, and before the array is filled. */
final class BigArray implements Workload
{
    private const ELEMENTS = 500_000;
    private const TICKS = 100;
    private const EVENTS = 50;

    public function measure(Placement $placement, float $scale): array
    {
        gc_disable();
        $holder = new Holder();
        $placement->byHand(fn (): bool => gc_ignore($holder));
        $placement->freeze();
        for ($i = 0; $i < self::ELEMENTS * $scale; $i++) {
            $holder->add(new Vector($i, 0, 0));
        }
        meter_take();

        for ($tick = 0; $tick < self::TICKS; $tick++) {
            $this->tick($holder, $tick);
            gc_collect_cycles();
        }

        return Pauses::take();
    }

    private function tick(Holder $holder, int $tick): void
    {
        $vectors = $holder->vectors();
        for ($i = 0; $i < self::EVENTS; $i++) {
            new Event($vectors[$tick * self::EVENTS + $i]);
        }
    }
}

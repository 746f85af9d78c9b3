<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

use Bench\Placement;
use Bench\Program\Program;
use HashContext;
use Random\Engine\Mt19937;
use Random\Randomizer;

use function Amp\async;
use function Amp\delay;

/**
 * A world of 200,000 entities, and about 100 players, each a coroutine. Two join on every tick and
 * stay for up to 100. Ticks follow each other at once, and PHP decides when to collect.
 */
final class TickServer extends Program
{
    private const CHUNKS = 4000;
    private const TICKS = 1000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $random = new Randomizer(new Mt19937(1));
        $world = new World(self::CHUNKS);
        $placement->byHand(fn () => $this->ignore($world));
        $placement->freeze();

        $ticks = (int) (self::TICKS * $scale);
        for ($tick = 0; $tick <= $ticks; $tick++) {
            for ($id = 2 * $tick; $id < 2 * $tick + 2 && $tick < $ticks; $id++) {
                $player = new Player($id, $world->chunks[$random->getInt(0, self::CHUNKS - 1)], $random);
                $lastTick = min($ticks, $tick + $random->getInt(1, 100));
                async(fn (): bool => hash_update($output, "$id: {$player->play($lastTick)}\n"));
            }
            $world->startTick($tick);
            delay(0);
            $placement->idle();
        }
    }

    private function ignore(World $world): void
    {
        gc_ignore($world);
        foreach ($world->chunks as $chunk) {
            gc_ignore($chunk);
            foreach ($chunk->entities as $entity) {
                gc_ignore($entity);
            }
        }
    }
}

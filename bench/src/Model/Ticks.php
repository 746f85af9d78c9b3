<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Pauses;
use Bench\Placement;
use Bench\Workload;

/** The server, collecting after each tick. The scale is that of its heap. */
final class Ticks implements Workload
{
    private const TICKS = 40;

    /** @param bool $ignoresEntities whether the hand variant ignores more than the server and its worlds */
    public function __construct(private readonly bool $ignoresEntities = true)
    {
    }

    public function measure(Placement $placement, float $scale): array
    {
        $server = new Server($scale);
        $placement->byHand(fn () => $this->ignore($server));
        $placement->freeze();
        $hiding = Pauses::take()['calls'];

        for ($i = 0; $i < self::TICKS; $i++) {
            $server->tick();
            gc_collect_cycles();
        }

        return [...Pauses::take(), 'hiding' => $hiding];
    }

    private function ignore(Server $server): void
    {
        gc_ignore($server);
        foreach ($server->worlds as $world) {
            gc_ignore($world);
            foreach ($this->ignoresEntities ? $world->entities : [] as $entity) {
                gc_ignore($entity);
            }
        }
    }
}

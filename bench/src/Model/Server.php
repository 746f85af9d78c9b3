<?php

declare(strict_types=1);

namespace Bench\Model;

/** A game server whose every object can reach every other. */
final class Server
{
    /** A prime step, which puts each updated entity on a memory page of its own. */
    private const STEP = 7919;
    private const ENTITIES = 1_000_000;
    private const WORLDS = 10;
    private const UPDATES = 8000;
    private const UPDATES_PER_EVENT = 160;

    /** @var list<World> */
    public array $worlds = [];
    public readonly int $entities;
    private int $cursor = 0;

    /** Leaves the collector disabled and its root buffer empty, so each collection is one that a model asks for. */
    public function __construct(float $scale)
    {
        gc_disable();
        $this->entities = (int) (self::ENTITIES * $scale);
        for ($i = 0; $i < self::WORLDS; $i++) {
            $this->worlds[] = new World($this, intdiv($this->entities, self::WORLDS));
        }
        gc_collect_cycles();
    }

    public function tick(): void
    {
        for ($i = 0; $i < self::UPDATES; $i++) {
            $world = $this->worlds[intdiv($i * self::WORLDS, self::UPDATES)];
            $this->cursor = ($this->cursor + self::STEP) % count($world->entities);
            $entity = $world->entities[$this->cursor];
            $entity->update();
            if ($i % self::UPDATES_PER_EVENT === 0) {
                new Event($entity);
            }
        }
    }
}

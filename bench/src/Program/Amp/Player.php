<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

use Random\Randomizer;

/** A player and its items are a cycle, which is garbage once the player has left. */
final class Player
{
    /** @var list<Item> */
    private array $items = [];

    public function __construct(private readonly int $id, private Chunk $chunk, private readonly Randomizer $random)
    {
        for ($i = 0; $i < 100; $i++) {
            $this->items[] = new Item($this, $random->getInt(1, 10));
        }
    }

    /** The player's coroutine. Returns the score. */
    public function play(int $lastTick): int
    {
        $score = 0;
        $world = $this->chunk->world;
        while ($world->awaitTick() < $lastTick) {
            $this->moveTo($world->chunks[($this->chunk->index + $this->random->getInt(0, 1)) % count($world->chunks)]);
            foreach ($this->chunk->entities as $entity) {
                $score += $entity->health;
            }
            $target = $this->chunk->entities[$this->random->getInt(0, count($this->chunk->entities) - 1)];
            $score += ((new Attack($this->items[$this->random->getInt(0, count($this->items) - 1)], $target))->apply)();
        }
        unset($this->chunk->players[$this->id]);

        return $score;
    }

    private function moveTo(Chunk $chunk): void
    {
        unset($this->chunk->players[$this->id]);
        $this->chunk = $chunk;
        $chunk->players[$this->id] = $this;
    }
}

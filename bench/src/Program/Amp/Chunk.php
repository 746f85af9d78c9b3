<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

final class Chunk
{
    /** @var list<Entity> */
    public array $entities = [];

    /** @var array<int, Player> */
    public array $players = [];

    public function __construct(public readonly World $world, public readonly int $index)
    {
        for ($i = 0; $i < 50; $i++) {
            $this->entities[] = new Entity($this);
        }
    }
}

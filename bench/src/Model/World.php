<?php

declare(strict_types=1);

namespace Bench\Model;

final class World
{
    /** @var list<Entity> */
    public array $entities = [];

    public function __construct(public readonly Server $server, int $entities)
    {
        for ($i = 0; $i < $entities; $i++) {
            $this->entities[] = new Entity($server, $this);
        }
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

final class Entity
{
    private int $age = 0;

    public function __construct(public readonly Server $server, public readonly World $world)
    {
    }

    public function update(): void
    {
        $this->age++;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

final class Entity
{
    public int $health = 20;

    public function __construct(public readonly Chunk $chunk)
    {
    }
}

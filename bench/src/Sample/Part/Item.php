<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

final class Item
{
    public int $uses = 0;

    public function __construct(public readonly Session $owner, public readonly string $name)
    {
    }
}

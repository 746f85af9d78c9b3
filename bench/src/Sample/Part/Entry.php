<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

final class Entry
{
    public function __construct(private readonly int $value)
    {
    }

    public function digit(): int
    {
        return $this->value % 10;
    }
}

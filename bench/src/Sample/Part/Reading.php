<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

final class Reading
{
    /** @param list<int> $tags */
    public function __construct(public readonly int $value, public readonly array $tags)
    {
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

final class Sheet
{
    /** @param array<array-key, mixed> $rows */
    public function __construct(public array $rows)
    {
    }
}

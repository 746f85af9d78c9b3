<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

final class Member
{
    public function __construct(public readonly int $value, public readonly Hub $hub)
    {
    }
}

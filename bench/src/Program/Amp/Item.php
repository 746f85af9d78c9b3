<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

final class Item
{
    public function __construct(public readonly Player $owner, public readonly int $damage)
    {
    }
}

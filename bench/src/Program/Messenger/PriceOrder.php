<?php

declare(strict_types=1);

namespace Bench\Program\Messenger;

final class PriceOrder
{
    /** @param list<int> $articles */
    public function __construct(public readonly array $articles)
    {
    }
}

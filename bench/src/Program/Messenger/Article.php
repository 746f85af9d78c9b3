<?php

declare(strict_types=1);

namespace Bench\Program\Messenger;

final class Article
{
    public function __construct(public readonly Shop $shop, public readonly int $price)
    {
    }
}

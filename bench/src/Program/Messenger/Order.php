<?php

declare(strict_types=1);

namespace Bench\Program\Messenger;

final class Order
{
    /** @var list<array{order: self, article: Article}> */
    public array $lines = [];
}

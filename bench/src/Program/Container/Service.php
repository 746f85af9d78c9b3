<?php

declare(strict_types=1);

namespace Bench\Program\Container;

final class Service
{
    /** @param iterable<object> $helpers */
    public function __construct(
        public readonly string $name,
        public readonly ?self $parent = null,
        public readonly iterable $helpers = [],
    ) {
    }
}

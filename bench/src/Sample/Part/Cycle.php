<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** The smallest cycle, with a load. It is garbage as soon as it is dropped. */
final class Cycle
{
    public readonly self $self;

    public function __construct(public mixed $load = null, public ?object $owner = null)
    {
        $this->self = $this;
    }
}

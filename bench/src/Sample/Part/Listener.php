<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

use Closure;

/** Holds a load and a callback that is bound to itself: the commonest cycle by accident. */
final class Listener
{
    public readonly Closure $callback;

    public function __construct(public readonly mixed $load)
    {
        $this->callback = fn (): mixed => $this->load;
    }
}

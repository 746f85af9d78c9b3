<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** Half of a cycle of two objects. */
final class Pair
{
    public ?self $other = null;

    /** Garbage as soon as the result is dropped. */
    public static function make(): self
    {
        $first = new self();
        $first->other = new self();
        $first->other->other = $first;

        return $first;
    }
}

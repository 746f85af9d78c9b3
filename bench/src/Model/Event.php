<?php

declare(strict_types=1);

namespace Bench\Model;

/** Cyclic garbage that points into the live heap. */
final class Event
{
    public readonly self $reply;

    public function __construct(public readonly object $subject, ?self $cause = null)
    {
        $this->reply = $cause ?? new self($subject, $this);
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

use Closure;

/** An event that is a cycle with its own callback, and so the short-lived garbage of a tick. */
final class Attack
{
    /** @var Closure(): int */
    public readonly Closure $apply;

    public function __construct(private readonly Item $weapon, private readonly Entity $target)
    {
        $this->apply = fn (): int => $this->target->health = ($this->target->health + 20 - $this->weapon->damage) % 21;
    }
}

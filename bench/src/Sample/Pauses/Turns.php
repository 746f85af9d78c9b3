<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Cpu;

/** The longest turn of a loop in CPU time, as the program itself sees it. It owes nothing to the meter. */
final class Turns
{
    public float $longest = 0;
    private float $start;

    public function __construct()
    {
        $this->start = Cpu::own();
    }

    public function end(): void
    {
        $now = Cpu::own();
        $this->longest = max($this->longest, $now - $this->start);
        $this->start = $now;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Cpu;

/** The longest turn of a loop, as the program itself sees it. It owes nothing to the meter. */
final class Gaps
{
    public float $longestCpu = 0;
    public float $longestWall = 0;
    private float $cpu;
    private float $wall;

    public function __construct()
    {
        $this->cpu = Cpu::own();
        $this->wall = hrtime(true) / 1e9;
    }

    public function endTurn(): void
    {
        [$cpu, $wall] = [Cpu::own(), hrtime(true) / 1e9];
        $this->longestCpu = max($this->longestCpu, $cpu - $this->cpu);
        $this->longestWall = max($this->longestWall, $wall - $this->wall);
        [$this->cpu, $this->wall] = [$cpu, $wall];
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program\Amp;

use Amp\DeferredFuture;

final class World
{
    /** @var list<Chunk> */
    public array $chunks = [];

    /** @var DeferredFuture<int> */
    private DeferredFuture $tick;

    public function __construct(int $chunks)
    {
        for ($i = 0; $i < $chunks; $i++) {
            $this->chunks[] = new Chunk($this, $i);
        }
        $this->tick = new DeferredFuture();
    }

    /** Suspends the calling coroutine until the next tick, and returns its number. */
    public function awaitTick(): int
    {
        return $this->tick->getFuture()->await();
    }

    public function startTick(int $number): void
    {
        $waiting = $this->tick;
        $this->tick = new DeferredFuture();
        $waiting->complete($number);
    }
}

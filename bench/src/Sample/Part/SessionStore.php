<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

use Random\Engine\Mt19937;
use Random\Randomizer;

/** Sessions that live long, are used at random and die in cycles. */
final class SessionStore
{
    /** @var array<int, Session> */
    private array $sessions = [];
    private readonly Randomizer $random;

    public function __construct()
    {
        $this->random = new Randomizer(new Mt19937(7));
    }

    public function open(int $count): void
    {
        for ($i = 0; $i < $count; $i++) {
            $this->sessions[] = new Session($this, count($this->sessions));
        }
    }

    /** Each visit leaves a dead event. */
    public function serve(int $visited, int $replaced): int
    {
        $sum = 0;
        for ($i = 0; $i < $visited; $i++) {
            $session = $this->sessions[$this->anyId()];
            $sum += $session->visit();
            $garbage = new Cycle(owner: $session);
        }
        for ($i = 0; $i < $replaced; $i++) {
            $id = $this->anyId();
            $this->sessions[$id] = new Session($this, $id);
        }

        return $sum;
    }

    private function anyId(): int
    {
        return $this->random->getInt(0, count($this->sessions) - 1);
    }
}

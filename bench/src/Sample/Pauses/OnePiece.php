<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Hub;
use HashContext;

/** Makes a million objects in one piece, and then short-lived cycles for long enough that a round meets it. */
final class OnePiece extends Program
{
    private const OBJECTS = 1_000_000;
    private const REQUESTS = 6_000_000;

    public function __construct(private readonly Piece $piece)
    {
    }

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = new Hub(30_000);
        $holder = new Cycle($this->piece->make((int) (self::OBJECTS * $scale)));
        $requests = $this->shortenedForStock($placement, self::REQUESTS);
        for ($i = 0; $i < $requests * $scale; $i++) {
            $garbage = new Cycle(owner: $i % 1000 === 0 ? $holder : $application);
        }
        hash_update($output, get_debug_type($holder->load));
    }
}

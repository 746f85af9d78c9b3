<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Listener;
use HashContext;

/** An upload in parts. Each dead cycle holds a string of 1 MiB. */
final class BigBodies extends Program
{
    private const PARTS = 1000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        for ($part = 0; $part < self::PARTS * $scale; $part++) {
            $upload = new Listener(str_repeat(chr(65 + $part % 26), 1 << 20));
            hash_update($output, ($upload->callback)());
            $upload = null;
        }
    }
}

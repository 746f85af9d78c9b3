<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Tree;
use HashContext;

/** Every other file is a string of 12 MiB, so memory rises and falls with no garbage behind it. */
final class Sawtooth extends Program
{
    private const FILES = 150;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $tree = new Tree(200_000);
        for ($file = 0; $file < self::FILES * $scale; $file++) {
            $text = str_repeat('x', $file % 2 === 1 ? 12 << 20 : 1 << 10);
            for ($i = 0; $i < 10_000; $i++) {
                $garbage = new Cycle();
            }
            hash_update($output, (string) strlen($text));
        }
        hash_update($output, (string) count($tree->nodes));
    }
}

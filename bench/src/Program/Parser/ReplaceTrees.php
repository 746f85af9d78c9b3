<?php

declare(strict_types=1);

namespace Bench\Program\Parser;

use Bench\Placement;
use Bench\Program\Input;
use Bench\Program\Program;
use HashContext;
use PhpParser\Node\Expr\MethodCall;

/** Keeps the trees of the files opened last. Every tree lives for a while and then is a dead cycle. */
final class ReplaceTrees extends Program
{
    private const OPENINGS = 800;
    private const OPEN_FILES = 200;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $files = Input::laravel(1);
        $codebase = new Codebase();
        $placement->byHand(fn (): bool => gc_ignore($codebase));

        for ($i = 0; $i < self::OPENINGS * $scale; $i++) {
            $path = $files[$i % count($files)];
            $codebase->load($path);
            hash_update($output, $codebase->uses($path, MethodCall::class));
            if ($i === self::OPEN_FILES) {
                $placement->freeze();
            }
            if ($i >= self::OPEN_FILES) {
                $codebase->close($files[($i - self::OPEN_FILES) % count($files)]);
                $placement->idle();
            }
        }
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program\Parser;

use Bench\Placement;
use Bench\Program\Input;
use Bench\Program\Program;
use HashContext;
use PhpParser\Node\Expr;

/** Parses the Laravel framework, keeps every tree, then searches them three times. */
final class KeepTrees extends Program
{
    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $files = Input::laravel($scale);
        $codebase = new Codebase();
        $placement->byHand(fn (): bool => gc_ignore($codebase));

        foreach (array_chunk($files, 50) as $chunk) {
            foreach ($chunk as $path) {
                $codebase->load($path);
                $placement->byHand(fn () => $codebase->ignoreNodes($path));
            }
            $placement->freeze();
        }
        foreach ([Expr\MethodCall::class, Expr\New_::class, Expr\PropertyFetch::class] as $kind) {
            foreach ($files as $path) {
                hash_update($output, $codebase->uses($path, $kind));
            }
        }
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use League\CommonMark\GithubFlavoredMarkdownConverter;

/** Renders the libraries' Markdown files. Each document's tree is garbage at once. */
final class CommonMark extends Program
{
    private const PASSES = 2;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $files = Input::markdown();
        $converter = new GithubFlavoredMarkdownConverter();
        $converter->convert('Loads the *extensions*.');
        $placement->byHand(fn (): bool => gc_ignore($converter->getEnvironment()));
        $placement->freeze();

        for ($i = 0; $i < count($files) * self::PASSES * $scale; $i++) {
            hash_update($output, $converter->convert(Input::read($files[$i % count($files)]))->getContent());
        }
    }
}

<?php

declare(strict_types=1);

namespace Bench\Output;

/** What a suite has to show. */
final class Section
{
    /** @param array<string, string> $charts SVG documents by file name */
    public function __construct(public readonly string $markdown, public readonly array $charts = [])
    {
    }
}

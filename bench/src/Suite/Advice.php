<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Program\Catalog;
use Bench\Sample\Sample;

/** What docs/runtimes.md tells the users of a program to set beside gcignore.auto. */
final class Advice
{
    /** These call gc_collect_cycles() themselves. */
    public const WORKERS = [Catalog::Laravel, Catalog::Messenger, Sample::StoreSpike, Sample::Pocketmine];

    /** @return list<string> as name=value */
    public static function settings(string $program): array
    {
        return in_array($program, array_column(self::WORKERS, 'value'), true) ? ['gcignore.explicit_full=0'] : [];
    }
}

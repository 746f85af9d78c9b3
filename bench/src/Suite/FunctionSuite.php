<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Variant;

/** What gc_ignore(), freeze(), collect_full() and analyze() save and cost in the server model. */
final class FunctionSuite
{
    public static function run(Runner $runner): Section
    {
        $results = $runner->run(
            $stock = new Job('ticks', Variant::Stock),
            $hubs = new Job('ticks-hubs', Variant::Hand),
            $ignored = new Job('ticks', Variant::Hand),
            $frozen = new Job('ticks', Variant::Freeze),
            $whole = new Job('whole-heap', Variant::Freeze),
            $analyzed = new Job('whole-heap', Variant::Loaded),
        );
        $time = fn (Job $job, string $figure): string => Format::time($results->median($job, $figure));
        $bytes = fn (Job $job): string => Format::number($results->median($job, 'bytes')) . ' bytes an object';

        $table = new Table('Call', 'Takes', 'A collection then takes');
        $table->add('None', '-', $time($stock, 'median'));
        $table->add('`gc_ignore()` on the server and the worlds', $time($hubs, 'hiding'), $time($hubs, 'median'));
        $table->add('`gc_ignore()` on the entities too', $time($ignored, 'hiding'), $time($ignored, 'median'));
        $table->add('`freeze()`', "{$time($whole, 'freeze')}, {$bytes($whole)}", $time($frozen, 'median'));
        $table->add('`collect_full()`', $time($whole, 'collection'), '-');
        $table->add('`analyze()`', "{$time($analyzed, 'analyze')}, {$bytes($analyzed)}", '-');

        return new Section((string) $table);
    }
}

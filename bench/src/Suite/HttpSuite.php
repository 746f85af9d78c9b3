<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Variant;

/** Request latency of a react/http server, as its client sees it. */
final class HttpSuite
{
    private const LATENCIES = ['latency_median', 'latency_99', 'latency_99.9', 'latency_longest'];

    public static function run(Runner $runner): string
    {
        $variants = [Variant::Stock, Variant::Auto, Variant::Step];
        $jobs = array_map(fn (Variant $variant): Job => new Job('http', $variant), $variants);
        $runs = new Runs('http', $runner->interleave(...$jobs), ...$jobs);

        $table = new Table('Variant', 'Median', '99%', '99.9%', 'Maximum', 'Longest pause', 'Collector', 'Peak heap');
        foreach ($variants as $variant) {
            $time = fn (string $figure): string => $runs->time($variant, $figure);
            $times = array_map($time, [...self::LATENCIES, 'longest', 'collector']);
            $table->add($variant->value, ...[...$times, Format::memory($runs->median($variant, 'heap'))]);
        }

        return (string) $table;
    }
}

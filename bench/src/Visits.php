<?php

declare(strict_types=1);

namespace Bench;

use GcIgnore;

/** Compares analyze() with the visits that the meter counts, before collections 1, 2, 4, 8... of a workload. */
final class Visits implements Workload
{
    public const PREFIX = 'visits:';

    // Static, so that the comparison itself makes no roots.
    private static int $seen = 0;
    /** @var array<string, int> sums over the compared collections */
    private static array $figures = [];
    /** @var list<class-string> */
    private static array $planned = [];

    public function __construct(private readonly Workload $workload)
    {
    }

    public function measure(Placement $placement, float $scale): array
    {
        meter_before_collections(self::compareIfDue(...));
        $this->workload->measure($placement, $scale);
        meter_before_collections(null);

        return self::$figures;
    }

    public static function freezePlanned(): void
    {
        // Once anything is hidden, a timed search spares arrays in variables, which is no part of the plan.
        ini_set('gcignore.pause_ms', '0.000001');
        // With no class, freeze() would take them all.
        if (self::$planned !== []) {
            GcIgnore\freeze(...self::$planned);
        }
    }

    private static function compareIfDue(): void
    {
        self::$seen++;
        if ((self::$seen & (self::$seen - 1)) !== 0) {
            return;
        }
        // The root buffer may be full, and one more root would start a collection.
        $wasEnabled = gc_enabled();
        gc_disable();
        self::add('collections', 1);
        self::compare('scan', GcIgnore\analyze()['scan'], meter_visits());
        self::compare('plan', self::plan(), meter_visits(self::class . '::freezePlanned'));
        if ($wasEnabled) {
            gc_enable();
        }
    }

    /** Returns the visits that the plan should leave. */
    private static function plan(): int
    {
        ['scan' => $scan, 'suggestions' => $steps] = GcIgnore\analyze();
        self::$planned = array_column($steps, 'class');

        return $scan - array_sum(array_column($steps, 'saves'));
    }

    private static function compare(string $stage, int $predicted, int $counted): void
    {
        self::add("{$stage}_predicted", $predicted);
        self::add("{$stage}_counted", $counted);
        self::add("{$stage}_error", abs($predicted - $counted));
    }

    private static function add(string $figure, int $amount): void
    {
        self::$figures[$figure] = (self::$figures[$figure] ?? 0) + $amount;
    }
}

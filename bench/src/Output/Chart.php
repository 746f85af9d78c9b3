<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Suite\ProgramRuns;
use Bench\Variant;

/** An SVG bar chart of collector time: automatic mode beside stock PHP. */
final class Chart
{
    private const TOP = 64;
    private const LEFT = 130;
    private const LONGEST_BAR = 450;
    private const ROW = 40;

    /** @param list<ProgramRuns> $programs */
    public static function draw(array $programs): string
    {
        $shares = array_map(fn (ProgramRuns $runs): float => $runs->overStock(Variant::Auto, 'collector'), $programs);
        $unit = self::LONGEST_BAR / max([1, ...$shares]);

        $body = Svg::text(16, 26, "Time in the cycle collector, scaled to stock PHP's for each program", 'bold')
            . self::bar(self::LEFT, 38, 14, Svg::STOCK, 'stock PHP')
            . self::bar(self::LEFT + 110, 38, 14, Svg::AUTO, 'gcignore.auto=1');
        $y = self::TOP;
        $group = null;
        foreach ($programs as $index => $runs) {
            if ($group !== $runs->program->hasLargeLiveHeap()) {
                $group = $runs->program->hasLargeLiveHeap();
                $body .= Svg::text(16, $y + 14, $group ? 'Large live heaps' : 'Small heaps, or mostly garbage', 'bold');
                $y += 26;
            }
            $body .= self::row($runs, $y, $unit, $shares[$index]);
            $y += self::ROW;
        }

        return Svg::document('Collector time in automatic mode and in stock PHP', $y, $body);
    }

    private static function row(ProgramRuns $runs, int $y, float $unit, float $share): string
    {
        $time = fn (Variant $variant): string => Format::time($runs->median($variant, 'collector'));
        $change = $share <= 1 ? Format::ratio(1 / $share) . ' less' : Format::ratio($share) . ' as much';

        return Svg::text(16, $y + 19, $runs->program->value)
            . self::bar(self::LEFT, $y, $unit, Svg::STOCK, $time(Variant::Stock))
            . self::bar(self::LEFT, $y + 15, $unit * $share, Svg::AUTO, "{$time(Variant::Auto)}, $change");
    }

    private static function bar(int $x, int $y, float $length, string $colour, string $label): string
    {
        return sprintf('<rect x="%d" y="%d" width="%.1f" height="14" fill="%s"/>', $x, $y, $length, $colour)
            . Svg::text($x + (int) $length + 6, $y + 12, $label);
    }
}

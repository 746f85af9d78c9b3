<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Suite\Runs;
use Bench\Variant;

/** An SVG chart of every pause of a program over time: stock PHP above automatic mode, on the same scales. */
final class PauseChart
{
    private const LEFT = 70;
    private const LENGTH = 660;
    private const HEIGHT = 120;
    private const PANEL = 190;

    private function __construct(private readonly Runs $runs, private readonly float $end, private readonly float $top)
    {
    }

    public static function draw(Runs $runs): string
    {
        $longest = fn (string $figure): float => max(
            $runs->typicalRound(Variant::Stock, $figure),
            $runs->typicalRound(Variant::Auto, $figure),
        );
        $chart = new self($runs, $longest('cpu'), $longest('longest'));
        $body = Svg::text(16, 26, "Every pause for the collector in one run of $runs->name", 'bold')
            . $chart->panel(Variant::Stock, 'stock PHP', Svg::STOCK, 10 + self::PANEL)
            . $chart->panel(Variant::Auto, 'gcignore.auto=1', Svg::AUTO, 10 + 2 * self::PANEL);

        return Svg::document('Pauses over time in stock PHP and in automatic mode', 40 + 2 * self::PANEL, $body);
    }

    private function panel(Variant $variant, string $name, string $colour, int $base): string
    {
        $time = fn (string $figure): string => Format::time($this->runs->typicalRound($variant, $figure));
        $summary = "$name: longest pause {$time('longest')}, collector {$time('collector')}, CPU time {$time('cpu')}";

        return Svg::text(self::LEFT, $base - self::HEIGHT - 14, $summary)
            . $this->axes($base)
            . "<path stroke=\"$colour\" stroke-width=\"2\" d=\"{$this->strokes($variant, $base)}\"/>\n";
    }

    private function axes(int $base): string
    {
        $svg = '';
        $step = self::step($this->top / 5);
        for ($i = 0; $i * $step <= $this->top; $i++) {
            $y = $base - (int) round($i * $step / $this->top * self::HEIGHT);
            $svg .= sprintf('<path stroke="#e3e6ea" d="M%d %dh%d"/>', self::LEFT, $y, self::LENGTH)
                . Svg::text(self::LEFT - 8, $y + 4, round($i * $step * 1e3, 3) . ' ms', at: 'end');
        }
        $step = self::step($this->end / 8);
        for ($i = 0; $i * $step <= $this->end; $i++) {
            $svg .= Svg::text($this->x($i * $step), $base + 18, round($i * $step, 3) . ' s', at: 'middle');
        }

        return $svg;
    }

    /** The longest pause in each column of pixels. */
    private function strokes(Variant $variant, int $base): string
    {
        $heights = [];
        foreach ($this->runs->timeline($variant) as [$start, $seconds]) {
            $x = $this->x($start);
            $heights[$x] = max($heights[$x] ?? 0, $seconds / $this->top * self::HEIGHT);
        }
        $stroke = fn (int $x, float $height): string => sprintf('M%d %dv-%.1f', $x, $base, $height);

        return implode('', array_map($stroke, array_keys($heights), $heights));
    }

    private function x(float $time): int
    {
        return self::LEFT + (int) round($time / $this->end * self::LENGTH);
    }

    /** The least of 1, 2 and 5 times a power of ten that is at least $least. */
    private static function step(float $least): float
    {
        $power = 10 ** floor(log10($least));

        return $power * match (true) {
            $least <= 2 * $power => 2,
            $least <= 5 * $power => 5,
            default => 10,
        };
    }
}

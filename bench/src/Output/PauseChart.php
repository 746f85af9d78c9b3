<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Suite\Comparison;

/** An SVG chart of every pause of a program over time: stock PHP above automatic mode, on the same scales. */
final class PauseChart
{
    private const LEFT = 70;
    private const LENGTH = 660;
    private const HEIGHT = 120;
    private const PANEL = 190;

    private function __construct(private readonly float $end, private readonly float $top)
    {
    }

    public static function draw(Comparison $program): string
    {
        [$stock, $auto] = array_map($program->results->typicalRound(...), [$program->stock, $program->job]);
        $chart = new self((float) max($stock['cpu'], $auto['cpu']), (float) max($stock['longest'], $auto['longest']));
        $body = Svg::text(16, 26, "Every pause for the collector in one run of $program->name", 'bold')
            . $chart->panel($stock, 'stock PHP', Svg::STOCK, 10 + self::PANEL)
            . $chart->panel($auto, 'gcignore.auto=1', Svg::AUTO, 10 + 2 * self::PANEL);

        return Svg::document('Pauses over time in stock PHP and in automatic mode', 40 + 2 * self::PANEL, $body);
    }

    /** @param array<string, float|int|string> $run */
    private function panel(array $run, string $name, string $colour, int $base): string
    {
        $time = fn (string $figure): string => Format::time((float) $run[$figure]);
        $summary = "$name: longest pause {$time('longest')}, collector {$time('collector')}, CPU time {$time('cpu')}";
        $strokes = $this->strokes((string) $run['timeline'], $base);

        return Svg::text(self::LEFT, $base - self::HEIGHT - 14, $summary)
            . $this->axes($base)
            . "<path stroke=\"$colour\" stroke-width=\"2\" d=\"$strokes\"/>\n";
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
    private function strokes(string $timeline, int $base): string
    {
        /** @var array{list<float>, list<float>} $lists */
        $lists = json_decode($timeline, flags: JSON_THROW_ON_ERROR);
        $heights = [];
        foreach (array_map(null, ...$lists) as [$start, $seconds]) {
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

<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Suite\Comparison;

/** An SVG bar chart of each program's CPU time in automatic mode, over stock PHP's. */
final class Chart
{
    private const TOP = 62;
    private const LEFT = 130;
    private const LONGEST_BAR = 560;
    private const ROW = 19;

    /** @param array<Comparison> $programs */
    public static function draw(array $programs): string
    {
        $ratios = array_map(fn (Comparison $one): float => $one->ratio('cpu'), array_column($programs, null, 'name'));
        asort($ratios);
        $unit = self::LONGEST_BAR / max([1, ...array_values($ratios)]);
        $title = "CPU time of the whole program with gcignore.auto=1, over stock PHP's";

        $body = Svg::text(16, 26, $title, 'bold') . Svg::text(self::LEFT + (int) $unit, 52, 'stock PHP', at: 'middle');
        $y = self::TOP;
        foreach ($ratios as $name => $ratio) {
            $body .= Svg::text(16, $y + 12, (string) $name)
                . self::bar($y, $unit, '#e3e6ea')
                . self::bar($y, $unit * $ratio, Svg::AUTO)
                . Svg::text(self::LEFT + self::LONGEST_BAR + 10, $y + 12, Format::ratio($ratio));
            $y += self::ROW;
        }
        $line = sprintf('M%.1f %dV%d', self::LEFT + $unit, self::TOP - 4, $y);

        return Svg::document($title, $y + 10, $body . '<path stroke="' . Svg::STOCK . "\" d=\"$line\"/>\n");
    }

    private static function bar(int $y, float $length, string $colour): string
    {
        return sprintf('<rect x="%d" y="%d" width="%.1f" height="14" fill="%s"/>', self::LEFT, $y, $length, $colour);
    }
}

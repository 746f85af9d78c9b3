<?php

declare(strict_types=1);

namespace Bench\Output;

/** What the charts share. */
final class Svg
{
    public const WIDTH = 760;
    public const STOCK = '#9aa4af';
    public const AUTO = '#0b6bcb';

    public static function document(string $title, int $height, string $body): string
    {
        $width = self::WIDTH;

        return <<<SVG
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 $width $height" width="$width" role="img"
                 font-family="sans-serif" font-size="13" fill="#1f2328">
            <title>$title</title>
            <rect width="100%" height="100%" fill="#fff"/>
            $body</svg>

            SVG;
    }

    public static function text(int $x, int $y, string $text, string $weight = 'normal', string $at = 'start'): string
    {
        return "<text x=\"$x\" y=\"$y\" font-weight=\"$weight\" text-anchor=\"$at\">"
            . htmlspecialchars($text, ENT_XML1) . "</text>\n";
    }
}

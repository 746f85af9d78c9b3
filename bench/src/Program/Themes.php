<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use ScssPhp\ScssPhp\Compiler;

/** scssphp compiles one style sheet, with mixins, loops and inheritance, for each of several brand colours. */
final class Themes extends Program
{
    private const THEMES = 24;
    private const COMPONENTS = 60;
    private const SHARED = <<<'SCSS'
        $widths: (small: 576px, medium: 768px, large: 992px);
        @function space($steps) { @return $steps * 0.25rem; }
        @mixin from($name) { @media (min-width: map-get($widths, $name)) { @content; } }
        @mixin filled($colour) {
            background: $colour;
            color: if(lightness($colour) > 50%, #000, #fff);
            &:hover, &:focus { background: darken($colour, 8%); }
        }
        %box { box-sizing: border-box; border: 1px solid mix($brand, #fff, 30%); }
        SCSS;
    private const COMPONENT = <<<'SCSS'
        .partNUMBER {
            @extend %box;
            @include filled(adjust-hue($brand, NUMBER * 3deg));
            @for $i from 1 through 4 { &-gap#{$i} > .item { margin: space($i) space($i + NUMBER); } }
            @each $name, $width in $widths { @include from($name) { .title { max-width: $width - NUMBER; } } }
        }
        SCSS;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        // PHP 8.4 deprecates how this release declares nullable parameters.
        error_reporting(E_ALL & ~E_DEPRECATED);
        $component = fn (int $number): string => str_replace('NUMBER', (string) $number, self::COMPONENT);
        $sheet = self::SHARED . implode("\n", array_map($component, range(1, self::COMPONENTS)));
        for ($theme = 0; $theme < self::THEMES * $scale; $theme++) {
            $brand = sprintf('$brand: hsl(%d, 60%%, 45%%);', $theme * 23);
            hash_update($output, (new Compiler())->compileString($brand . $sheet)->getCss());
        }
    }
}

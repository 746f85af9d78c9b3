<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use HTMLPurifier;
use HTMLPurifier_Config;

/** HTML Purifier cleans pages of comments with broken nesting, styles and scripts. */
final class Sanitizer extends Program
{
    private const PAGES = 55;
    private const COMMENTS = 100;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $purifier = new HTMLPurifier(HTMLPurifier_Config::create(['Cache.DefinitionImpl' => null]));
        for ($page = 0; $page < self::PAGES * $scale; $page++) {
            $comments = array_map(self::comment(...), range($page, $page + self::COMMENTS - 1));
            hash_update($output, $purifier->purify(implode("\n", $comments)));
        }
    }

    private static function comment(int $number): string
    {
        return <<<HTML
            <div class="comment" style="margin: {$number}px; position: fixed" onclick="vote($number)">
                <p>I <b>liked <i>part $number</b></i>, see <a href="https://shop.test/a?b=$number">this</a>
                <ul><li>Fast<li>Cheap <script>track()</script></ul>
                <table><td>Stars<td><font color="red">4</font></table>
            </div>
            HTML;
    }
}

<?php

declare(strict_types=1);

namespace Forcing;

require_once __DIR__ . '/grammar.inc';

// Writes the random program that belongs to a seed.
final class Writer
{
    // Below this depth only the first forms of a name are taken, which end the nesting.
    private const DEPTH = 3;
    private const SIMPLE_FORMS = 2;

    public static function program(int $seed): string
    {
        mt_srand($seed);
        $burst = ['nothing', 'throw', 'nothing', 'exit'][$seed % 4];
        $variables = 'static $kept = [0]; $o1 = new Item(); $o2 = new Item(); $a1 = [$o1]; $v0 = $v1 = null;';
        $program = "<?php\n\nrequire " . var_export(__DIR__ . '/runtime.inc', true) . ";\n";
        foreach (['task' => '', 'produce' => 'yield;', 'plain' => ''] as $name => $end) {
            $program .= "function $name(\$o0, &\$a0) {\n$variables\n" . self::body($name)
                . "look([\$o0, \$a0, \$a1]); $end return \$o1;\n}\n";
        }
        $main = "\$o0 = new Item(); \$a0 = [0]; $variables\n"
            . "for (\$turn = 0; \$turn < 2; \$turn++) {\n" . self::body('main') . "}\n"
            . "look([\$o0, \$o1, \$o2, \$a0, \$a1, \$kept, \$v0, \$v1]);\n"
            . "\$o0 = \$o1 = \$o2 = \$a0 = \$a1 = \$kept = \$v0 = \$v1 = null;\n";
        $start = ['', 'main();', 'run_in_fiber(main(...));'][mt_rand(0, 2)];
        $main = $start === '' ? $main : "function main() {\n$main}\n$start\n";
        return $program . "begin('$burst');\n{$main}finish();\n";
    }

    private static function body(string $name): string
    {
        [$forms, $count] = BODIES[$name];
        $body = '';
        while ($count-- > 0) {
            $statement = self::form($forms[mt_rand(0, count($forms) - 1)], 0);
            $body .= "try { light(); $statement Fuse::\$lit = false; } catch (Burst) {}\n";
        }
        return $body;
    }

    private static function form(string $name, int $depth): string
    {
        $forms = GRAMMAR[$name];
        $count = $depth < self::DEPTH || strlen($name) === 1 ? count($forms) : min(count($forms), self::SIMPLE_FORMS);
        $chosen = [];
        $expand = function (array $match) use (&$chosen, $depth): string {
            return isset($match[2])
                ? $chosen[$match[0]] ??= self::form($match[1], $depth + 1)
                : self::form($match[1], $depth + 1);
        };
        return preg_replace_callback('/\{([a-z]+)(:\d)?\}/', $expand, $forms[mt_rand(0, $count - 1)]);
    }
}

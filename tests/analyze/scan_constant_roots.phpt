--TEST--
scan includes a root that only a constant, a default value or a literal holds
--INI--
opcache.enable_cli=0
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$list = '[' . implode(',', range(1, 1000)) . ']';
eval("const NUMBERS = $list;
    class Table { const NUMBERS = $list; public \$numbers = $list; static function numbers() { return $list; } }
    function numbers() { return $list; }");

$sources = [
    'constant' => fn () => NUMBERS,
    'class constant' => fn () => Table::NUMBERS,
    'default value' => fn () => (new Table())->numbers,
    'literal of a method' => fn () => Table::numbers(),
    'literal of a function' => fn () => numbers(),
];
show('missed', failing($sources, function (Closure $source) {
    root_only();
    $before = roots();
    touch_value($source());
    return roots() === $before || scan() >= 1000;
}));
?>
--EXPECT--
missed: []

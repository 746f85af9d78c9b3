--TEST--
freeze() takes class and interface names as PHP does, and a bad one changes nothing
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

interface Marked
{
}

trait Mixin
{
}

enum Level implements Marked
{
    case Low;
}

class Child extends Node implements Marked
{
    use Mixin;
}

class_alias(Child::class, 'App\Alias');
spl_autoload_register(function (string $name) {
    echo "autoloading $name\n";
    match ($name) {
        'Late' => class_alias(Child::class, 'Late'),
        'Broken' => throw new RuntimeException('the autoloader failed'),
        default => null,
    };
});

$objects = ['node' => new Node(), 'child' => new Child(), 'enum' => Level::Low, 'queue' => new SplQueue()];
$choices = [
    ['Node'], ['Child'], ['Marked'], ['UnitEnum'], ['\nODE', 'countable'], ['Child', 'Node', 'Marked', 'Child'],
    ['\app\alias'], ['Late'], ['Loud'], ['WeakMap'], ['named' => 'Child'],
    ['Node', 'Missing'], ['Node', 'Mixin'], ['Node', ''], ['Node', "Node\0"], ['Node', 'self'], ['Node', 'Broken'],
    ['Node', []],
];
foreach ($choices as $names) {
    try {
        $result = GcIgnore\freeze(...$names);
    } catch (Throwable $error) {
        $result = $error::class;
    }
    show(json_encode($names), [$result, ...array_keys(array_filter($objects, 'GcIgnore\is_frozen'))]);
    GcIgnore\unfreeze();
}

try {
    GcIgnore\freeze('Node', 'Missing');
} catch (ValueError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECTF--
["Node"]: [2,"node","child"]
["Child"]: [1,"child"]
["Marked"]: [2,"child","enum"]
["UnitEnum"]: [1,"enum"]
["\\nODE","countable"]: [3,"node","child","queue"]
["Child","Node","Marked","Child"]: [3,"node","child","enum"]
["\\app\\alias"]: [1,"child"]
autoloading Late
["Late"]: [1,"child"]
["Loud"]: [0]
["WeakMap"]: [0]
{"named":"Child"}: ["ArgumentCountError"]
autoloading Missing
["Node","Missing"]: ["ValueError"]
["Node","Mixin"]: ["ValueError"]
["Node",""]: ["ValueError"]
["Node","Node\u0000"]: ["ValueError"]
autoloading self
["Node","self"]: ["ValueError"]
autoloading Broken
["Node","Broken"]: ["RuntimeException"]
["Node",[]]: ["TypeError"]
autoloading Missing
GcIgnore\freeze(): Argument #2 %sMissing%S

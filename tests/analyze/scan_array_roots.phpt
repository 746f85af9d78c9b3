--TEST--
scan includes a root that is an array, wherever a variable holds it
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

function in_local(Closure $then): void
{
    $local = range(1, 1000);
    root_only($local);
    $then();
}

function in_static(): void
{
    static $kept;
    $kept = range(1, 1000);
    root_only($kept);
}

final class Registry
{
    public static $kept;
}

function show_thousands(string $label): void
{
    show($label, intdiv(scan(), 1000));
}

$global = [range(1, 1000)];
root_only($global[0]);
show_thousands('inside a global');

in_local(fn () => show_thousands('local of a caller'));
in_static();
show_thousands('static variable');

Registry::$kept = range(1, 1000);
root_only(Registry::$kept);
show_thousands('static property');

in_local(fn () => (new Fiber(fn () => show_thousands('local of the caller of a fiber')))->start());

// Early releases of 8.1 do not show what a fiber's frames hold.
$isReadable = isset(transparent_holders()['suspended fiber']);
$fiber = after(new Fiber(fn () => in_local(fn () => Fiber::suspend())), 'start');
show('local of a suspended fiber', intdiv(scan(), 1000) === (int) $isReadable);
?>
--EXPECT--
inside a global: 1
local of a caller: 1
static variable: 1
static property: 1
local of the caller of a fiber: 1
local of a suspended fiber: true

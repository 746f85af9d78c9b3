--TEST--
What only the engine holds is named too
--FILE--
<?php

require __DIR__ . '/../support/held.inc';

function callback(): Closure
{
    $pages = pages(100);
    return fn ($value = null) => $pages ? $value : null;
}

function produce(): Generator
{
    $seen = pages(100);
    yield;
}

function wait(): void
{
    $buffer = pages(100);
    Fiber::suspend();
}

function remember(bool $keeps): void
{
    static $memo;
    $memo = $keeps ? pages(100) : null;
}

set_error_handler(callback());
set_error_handler(null);
show_holders('a replaced error handler');
restore_error_handler();
restore_error_handler();

set_exception_handler(callback());
show_holders('an exception handler');
restore_exception_handler();

spl_autoload_register(callback());
show_holders('an autoloader');
spl_autoload_unregister(spl_autoload_functions()[0]);

ob_start(callback());
show_holders('an output handler');
ob_end_flush();

ob_start();
echo implode(pages(100));
$rows = large_holders();
ob_end_clean();
show('output', array_column($rows, 'path'));

$generator = produce();
$generator->current();
show_holders('a generator');
unset($generator);

remember(true);
show_holders('a static variable');
remember(false);

function full_box(): Box
{
    $box = new Box();
    $box->left = pages(100);
    return $box;
}
is_array([full_box(), show_holders('an object in a temporary')]) or exit();

$fiber = new Fiber('wait');
$fiber->start();
// Early releases of 8.1 do not show what a fiber holds.
show('a fiber', PHP_VERSION_ID < 80114 || array_column(large_holders(), 'path') === ['$fiber -> wait()::$buffer']);
$fiber->resume();

register_shutdown_function(callback());
for ($count = 0; $count < 300; $count++) {
    register_shutdown_function('strlen', page());
}
show_holders('shutdown functions');
?>
--EXPECT--
a replaced error handler:
    (error handlers)[*] -> {closure:holders_roots}::$pages: 1 in 100
an exception handler:
    (exception handlers)[*] -> {closure:holders_roots}::$pages: 1 in 100
an autoloader:
    (autoloaders)[*] -> {closure:holders_roots}::$pages: 1 in 100
an output handler:
    (output handlers)[*] -> {closure:holders_roots}::$pages: 1 in 100
output: ["(output buffers)"]
a generator:
    $generator -> produce()::$seen: 1 in 100
a static variable:
    remember()::$memo: 1 in 100
an object in a temporary:
    (internal)[*] -> Box::$left: 1 in 100
a fiber: true
shutdown functions:
    (shutdown functions): 3 in 301
    (shutdown functions)[*] -> {closure:holders_roots}::$pages: 1 in 100

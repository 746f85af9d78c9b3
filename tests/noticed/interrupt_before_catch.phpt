--TEST--
The interrupt of the last resort leaves the variables alone, if it comes between a fiber's destruction and a catch
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_allocator_clock();
?>
--INI--
gcignore.auto=1
memory_limit=16M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function task(): void
{
    try {
        $resumed = Fiber::suspend();
    } finally {
        $GLOBALS['copy'] = $GLOBALS['text'] . 'x';
    }
}

function suspended(): Fiber
{
    $fiber = new Fiber('task');
    $fiber->start();
    return $fiber;
}

function job(Exception $error): void
{
    [$first, $second, $third] = [1, 2, 3];
    try {
        foreach ([suspended()] as $fiber) {
            unset($fiber);
            throw $error;
        }
    } catch (Exception) {
    }
    show('variables', array_keys(get_defined_vars()));
}

gc_disable();
$text = str_repeat('x', 5 * MEGABYTE);
cycle(having(new Node(), str_repeat('y', 7 * MEGABYTE)));
job(new Exception());
show('rescued', full_collections_for('memory_limit'));
?>
--EXPECT--
variables: ["error","first","second","third"]
rescued: 1

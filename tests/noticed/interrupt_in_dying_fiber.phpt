--TEST--
The interrupt of the last resort may come before a catch in a fiber that an unwinding call destroys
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
        Fiber::suspend();
    } finally {
        try {
            $GLOBALS['copy'] = $GLOBALS['text'] . 'x';
            throw $GLOBALS['error'];
        } catch (Exception) {
        }
    }
}

function suspended(): Fiber
{
    $fiber = new Fiber('task');
    $fiber->start();
    return $fiber;
}

function job(): void
{
    suspended()->missing();
}

gc_disable();
$error = new Exception();
$text = str_repeat('x', 5 * MEGABYTE);
cycle(having(new Node(), str_repeat('y', 7 * MEGABYTE)));
try {
    job();
} catch (Error $caught) {
    echo $caught->getMessage(), "\n";
}
show('rescued', full_collections_for('memory_limit'));
?>
--EXPECT--
Call to undefined method Fiber::missing()
rescued: 1

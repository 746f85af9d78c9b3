<?php

require_once __DIR__ . '/holders.inc';

// Freezes the object, and with it all others of its class.
function frozen(object $object): object
{
    GcIgnore\freeze($object::class);
    GcIgnore\is_frozen($object) or throw new LogicException('Not frozen: ' . $object::class);
    return $object;
}

function state_of(object ...$objects): string
{
    return implode(' ', array_map(fn (object $object) => match ([gc_is_ignored($object), GcIgnore\is_frozen($object)]) {
        [false, false] => 'visible',
        [false, true] => 'frozen',
        [true, false] => 'ignored',
    }, $objects));
}

// How much $action adds to the given counters of status().
function status_change(Closure $action, string ...$keys): array
{
    $before = GcIgnore\status();
    $action();
    $after = GcIgnore\status();
    return array_combine($keys, array_map(fn (string $key) => $after[$key] - $before[$key], $keys));
}

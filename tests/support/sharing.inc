<?php

// Compares what a program sees of hidden objects with what it sees of visible ones.

require_once __DIR__ . '/freezing.inc';

#[AllowDynamicProperties]
class Bag
{
}

final class BagWithCloneHook extends Bag
{
    public function __clone()
    {
    }
}

// name => function that hides a list of objects in that way.
function hidings(): array
{
    return [
        'ignored' => fn (array $objects) => array_map('ignored', $objects),
        'frozen' => fn (array $objects) => frozen($objects[0]),
        'frozen automatically' => function (array $objects) {
            ini_set('gcignore.auto', '1');
            gc_collect_cycles();
            GcIgnore\is_frozen($objects[0]) or throw new LogicException('Not frozen');
        },
    ];
}

// Prints the cases whose result depends on hiding. Each case is given a function that hides a list of objects.
function compare_with_visible(array $cases): void
{
    $expected = array_map(fn (Closure $case) => $case(fn () => null), $cases);
    foreach (hidings() as $hiding => $hide) {
        $differences = [];
        foreach ($cases as $name => $case) {
            $result = $case($hide);
            ini_set('gcignore.auto', '0');
            if ($result !== $expected[$name]) {
                $differences[$name] = [$result, $expected[$name]];
            }
        }
        show("differences when $hiding", $differences);
    }
}

// name => function from an object to a copy of its properties.
function copiers(): array
{
    return [
        '(array)' => fn (object $object) => (array) $object,
        'settype()' => function (object $object) {
            settype($object, 'array');
            return $object;
        },
        'get_object_vars()' => fn (object $object) => get_object_vars($object),
        'get_object_vars(), named' => fn (object $object) => get_object_vars(object: $object),
        'get_object_vars() as a callback' => fn (object $object) => array_map('get_object_vars', [$object])[0],
        'get_mangled_object_vars()' => fn (object $object) => get_mangled_object_vars($object),
        'clone' => fn (object $object) => clone $object,
    ];
}

function memory_kept_by(Closure $action): int
{
    $before = memory_get_usage();
    $kept = $action();
    return memory_get_usage() - $before;
}

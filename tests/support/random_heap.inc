<?php

require_once __DIR__ . '/analysis.inc';

class Animal extends Node
{
}

class Cat extends Animal
{
}

final class Lion extends Cat
{
}

final class Plant extends Node
{
}

final class Stone extends stdClass
{
}

final class Fossil extends DatedNode
{
}

const KINDS = ['Animal', 'Cat', 'Fossil', 'Lion', 'Plant', 'Stone'];

function pick(array $values): mixed
{
    return $values[mt_rand(0, count($values) - 1)];
}

// Before 8.3 a map alone holds its values, so analyze() does not know that they go with a leaked key. There
// the key is one that stays.
function weak_key(object $object): object
{
    static $lasting = new Node();
    return PHP_VERSION_ID >= 80300 ? $object : $lasting;
}

// Objects of KINDS that hold one another in the given ways, and through shared arrays, references and
// WeakMaps. The maps come last in the list.
function random_heap(int $seed, array $holders): array
{
    mt_srand($seed);
    $objects = array_map(fn () => new (pick(KINDS))(), range(0, mt_rand(1, 25)));
    $maps = [new WeakMap(), new WeakMap()];
    for ($links = mt_rand(count($objects), 4 * count($objects)); $links > 0; $links--) {
        [$one, $other, $target] = [pick($objects), pick($objects), pick([...$objects, ...$maps])];
        $slot = $one instanceof Fossil || $other instanceof Fossil ? 'next' : pick(['self', 'next', 'data']);
        match (mt_rand(0, 7)) {
            0, 1 => $one->$slot = $target,
            2 => $one->$slot = $other->$slot = [$target, ...range(0, mt_rand(0, 40))],
            3 => [$one->$slot = $target, $other->$slot = &$one->$slot],
            4 => pick($maps)->offsetSet(weak_key($one), pick([$target, [$target, $other]])),
            default => $one->$slot = pick($holders)($other),
        };
    }
    return [...$objects, ...$maps];
}

function some_of(array $values, int $oneIn): array
{
    return array_values(array_filter($values, fn () => mt_rand(1, $oneIn) === 1));
}

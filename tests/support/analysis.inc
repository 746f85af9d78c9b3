<?php

require_once __DIR__ . '/freezing.inc';

function scan(): int
{
    return GcIgnore\analyze()['scan'];
}

// Leaves $values as the only roots. An array in a reference can only be a root of its own.
function root_only(mixed &...$values): void
{
    gc_collect_cycles();
    for ($index = 0; $index < count($values); $index++) {
        touch_value($values[$index]);
    }
}

// A chain of $length nodes. Returns its first.
function chain(int $length, string $class = Node::class): object
{
    for ($first = null; $length > 0; $length--) {
        $first = having(new $class(), $first);
    }
    return $first;
}

// Takes a chain apart, since PHP would free it recursively.
function cut(object $node): void
{
    while ($node !== null) {
        [$next, $node->next] = [$node->next, null];
        $node = $next;
    }
}

// Class => the value under $key, for one of the lists of analyze().
function by_class(string $list, ?string $key = 'count'): array
{
    $values = array_column(GcIgnore\analyze(PHP_INT_MAX)[$list], $key, 'class');
    ksort($values);
    return $values;
}

// Freezes each step of the plan in turn. Returns the classes, and prints where the scan did not follow.
function follow_plan(Closure $makeRoots, int $limit = 10): array
{
    $makeRoots();
    ['scan' => $expected, 'suggestions' => $steps] = GcIgnore\analyze($limit);
    // A string cannot become a root.
    $steps = serialize($steps);
    for ($index = 0; $index < count(unserialize($steps)); $index++) {
        ['class' => $class, 'saves' => $saves] = unserialize($steps)[$index];
        GcIgnore\freeze($class);
        $expected -= $saves;
        if (scan() !== $expected) {
            echo "after $class the scan is ", scan(), ", not $expected\n";
        }
    }
    return array_column(unserialize($steps), 'class');
}

// Prints what analyze() finds here among a live, an ignored and a leaked object.
function analyze_here(string $place): void
{
    $live = [new Specimen(), ignored(new Specimen())];
    ignored(cycle(new Specimen()));
    try {
        show($place, [by_class('classes')['Specimen'], by_class('leaks')['Specimen']]);
    } catch (Error $error) {
        show($place, $error::class . ': ' . $error->getMessage());
    }
}

final class Specimen extends Node
{
}

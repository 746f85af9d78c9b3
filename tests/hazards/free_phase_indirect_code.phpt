--TEST--
Other PHP code that freeing can run, such as finally blocks and stream wrappers, also waits for the collector
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';
require __DIR__ . '/../support/free_phase.inc';

function finally_in_generator(): Generator
{
    try {
        yield;
    } finally {
        new Witness();
    }
}

function finally_in_fiber(): void
{
    try {
        Fiber::suspend();
    } finally {
        new Witness();
    }
}

$map = new WeakMap();
$contents = [
    'generator' => fn () => after(finally_in_generator(), 'current'),
    'fiber' => fn () => after(new Fiber('finally_in_fiber'), 'start'),
    'WeakMap key' => function () use ($map) {
        $map[$key = new Node()] = new Witness();
        return $key;
    },
    'ArrayObject' => fn () => new ArrayObject([new Witness()]),
    'stream context' => fn () => [stream_context_create(['test' => ['witness' => new Witness()]])],
];
foreach ($contents as $name => $make) {
    show($name, collect_owner_of(fn () => ignored(having(new Node(), $make()))));
}
?>
--EXPECT--
generator: ["freed"]
fiber: ["freed"]
WeakMap key: ["freed"]
ArrayObject: ["freed"]
stream context: ["freed"]

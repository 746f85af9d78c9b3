--TEST--
Long chains behind an ignored object are collected in constant stack
--INI--
memory_limit=256M
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

class Collecting extends Node
{
    public function __destruct()
    {
        gc_collect_cycles();
    }
}

$links = [
    'objects' => fn ($next) => having(new Node(), $next),
    'ignored objects' => fn ($next) => ignored(having(new Node(), $next)),
    'dynamic properties' => fn ($next) => having(new stdClass(), $next),
    'arrays' => fn ($next) => [$next],
    'references' => fn ($next) => [&$next],
    'objects held twice' => fn ($next) => having(new Node(), [$next, $next]),
    'closures' => fn ($next) => fn () => $next,
    'SplFixedArrays' => fn ($next) => SplFixedArray::fromArray([$next]),
    'destructors' => fn ($next) => having(new OnDestruct(fn () => null), $next),
    'destructors that collect' => fn ($next) => ignored(having(new Collecting(), $next)),
];

// A fiber's stack has a known size, which a few thousand nested calls exhaust. With AddressSanitizer, PHP
// keeps 480K of it in reserve.
ini_set('fiber.stack_size', scaled(256, 560) . 'K');
gc_disable();
(new Fiber(function () use ($links) {
    foreach ($links as $name => $link) {
        $chain = new Node();
        $end = new Probe($chain);
        for ($length = scaled(20000, 5000); $length > 0; $length--) {
            $chain = $link($chain);
        }
        bury(ignored(having(new Node(), $chain)));
        unset($chain);
        gc_collect_cycles();
        show($name, $end->alive() ? 'kept' : 'freed');
    }
}))->start();
?>
--EXPECT--
objects: freed
ignored objects: freed
dynamic properties: freed
arrays: freed
references: freed
objects held twice: freed
closures: freed
SplFixedArrays: freed
destructors: freed
destructors that collect: freed

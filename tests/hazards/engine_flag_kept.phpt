--TEST--
Restoring an object leaves the engine's own never-a-root flag as it was
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

enum Suit: string
{
    case Hearts = 'H';
}

// PHP 8.5 sets the flag on the first three.
$objects = [
    'enum case' => Suit::Hearts,
    'function callable' => strlen(...),
    'static closure' => static fn () => 1,
    'method callable' => (new SplQueue())->count(...),
    'object' => new Node(),
];
foreach ($objects as $name => $object) {
    $stock = becomes_root($object);
    gc_ignore($object);
    gc_ignore($object);
    $whileIgnored = [gc_is_ignored($object), becomes_root($object)];
    gc_unignore($object);
    show($name, [...$whileIgnored, gc_is_ignored($object), becomes_root($object) === $stock]);
}
?>
--EXPECT--
enum case: [true,false,false,true]
function callable: [true,false,false,true]
static closure: [true,false,false,true]
method callable: [true,false,false,true]
object: [true,false,false,true]

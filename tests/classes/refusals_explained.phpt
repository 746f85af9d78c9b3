--TEST--
A refused object gets false and one warning with its class and the reason, and stays as it was
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

class Bag extends ArrayObject
{
}

class Mirror extends ReflectionClass
{
}

$objects = [
    new WeakMap(), new ArrayObject(), new ArrayIterator(), new RecursiveArrayIterator(), new Bag(),
    new RecursiveTreeIterator(new RecursiveArrayIterator()), hash_init('md5'), new Mirror(Node::class),
];
set_error_handler(function (int $level, string $message) {
    echo $level === E_WARNING ? 'warning' : $level, ": $message\n";
});
foreach ($objects as $object) {
    show($object::class, [gc_ignore($object), gc_is_ignored($object), gc_unignore($object), becomes_root($object)]);
}

show('an exception of an untested extension', gc_ignore(new ReflectionException()));
show('standard handlers in an untested extension', gc_ignore(new php_user_filter()));

set_error_handler(fn (int $level, string $message) => throw new ErrorException($message));
try {
    gc_ignore(new class extends ArrayObject {
    });
} catch (ErrorException $exception) {
    show('thrown by the handler', $exception->getMessage());
}
?>
--EXPECT--
warning: gc_ignore(): Cannot ignore an object of class WeakMap: the collector knows a WeakMap by its handlers and would free live values
WeakMap: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class ArrayObject: SPL knows ArrayObject and ArrayIterator by their handlers
ArrayObject: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class ArrayIterator: SPL knows ArrayObject and ArrayIterator by their handlers
ArrayIterator: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class RecursiveArrayIterator: SPL knows ArrayObject and ArrayIterator by their handlers
RecursiveArrayIterator: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class Bag: SPL knows ArrayObject and ArrayIterator by their handlers
Bag: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class RecursiveTreeIterator: a full collection could read levels that a RecursiveIteratorIterator has freed
RecursiveTreeIterator: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class HashContext: gcignore.trusted_extensions does not list its untested extension, hash
HashContext: [false,false,null,true]
warning: gc_ignore(): Cannot ignore an object of class Mirror: gcignore.trusted_extensions does not list its untested extension, Reflection
Mirror: [false,false,null,true]
an exception of an untested extension: true
standard handlers in an untested extension: true
thrown by the handler: gc_ignore(): Cannot ignore an object of class ArrayObject@anonymous: SPL knows ArrayObject and ArrayIterator by their handlers

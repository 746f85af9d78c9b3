--TEST--
ArrayObject, ArrayIterator and their subclasses clone and wrap correctly after an attempt to ignore them
--INI--
gcignore.trusted_extensions=spl
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

class Bag extends ArrayObject
{
}

function sizes(string $class, callable $prepare): array
{
    $original = new $class([1, 2]);
    @$prepare($original);
    $copy = clone $original;
    $copy[] = 3;
    $sizes = [count($original), count($copy)];
    $wrapper = new ArrayObject($original);
    $wrapper[] = 4;
    return [...$sizes, count($original), count($wrapper)];
}

foreach ([ArrayObject::class, Bag::class, ArrayIterator::class, RecursiveArrayIterator::class] as $class) {
    show("$class as in stock PHP", sizes($class, 'gc_ignore') === sizes($class, 'touch_value'));
}
show('ArrayObject', sizes(ArrayObject::class, 'gc_ignore'));

$storage = ignored(new stdClass());
$wrapper = new ArrayObject($storage);
$wrapper['key'] = 'written through';
show('an ignored object as storage', $storage->key);
?>
--EXPECT--
ArrayObject as in stock PHP: true
Bag as in stock PHP: true
ArrayIterator as in stock PHP: true
RecursiveArrayIterator as in stock PHP: true
ArrayObject: [2,3,3,3]
an ignored object as storage: written through

--TEST--
ArrayObject, ArrayIterator and the functions that print objects treat a hidden stdClass as a visible one
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/sharing.inc';

// PHP 8.5 deprecates objects as the storage of an ArrayObject.
error_reporting(E_ALL & ~E_DEPRECATED);

final class Wrapper extends ArrayObject
{
    public function __construct(object $storage)
    {
        parent::__construct($storage);
    }
}

// Freezes what has been read so far, while unserialize() is still at work.
final class Freezing
{
    public function __wakeup()
    {
        ($GLOBALS['hideNow'])([new stdClass()]);
    }
}

function use_as_array(object $wrapper): string
{
    $wrapper['added'] = 2;
    return json_encode([count($wrapper), iterator_to_array($wrapper), (array) $wrapper]);
}

function without_ids(Closure $print): string
{
    ob_start();
    $print();
    return preg_replace('/#\d+/', '', ob_get_clean());
}

$readers = [
    'ArrayObject' => fn ($object) => use_as_array(new ArrayObject($object)),
    'named argument' => fn ($object) => use_as_array(new ArrayObject(flags: 0, array: $object)),
    'ArrayIterator' => fn ($object) => use_as_array(new ArrayIterator($object)),
    'RecursiveArrayIterator' => fn ($object) => use_as_array(new RecursiveArrayIterator($object)),
    'getChildren()' => fn ($object) => use_as_array((new RecursiveArrayIterator([$object]))->getChildren()),
    'subclass' => fn ($object) => use_as_array(new Wrapper($object)),
    'reflection' => fn ($object) => use_as_array((new ReflectionClass('ArrayObject'))->newInstance($object)),
    'exchangeArray()' => fn ($object) => use_as_array(after(new ArrayObject(), 'exchangeArray', $object)),
    '__unserialize()' => fn ($object) => use_as_array(after(new ArrayObject(), '__unserialize', [0, $object, []])),
    'clone of the wrapper' => fn ($object) => use_as_array(clone new ArrayObject($object)),
    'wrapper after a cast' => fn ($object) => [json_encode((array) $object), use_as_array(new ArrayObject($object))],
    'cast after a wrapper' => function ($object) {
        $wrapper = new ArrayObject($object);
        $copy = (array) $object;
        return [use_as_array($wrapper), json_encode($copy)];
    },
    'json_encode()' => fn ($object) => json_encode([$object, $object], JSON_PRETTY_PRINT),
    'serialize()' => fn ($object) => serialize([$object, $object]),
    'var_export()' => fn ($object) => var_export($object, true),
    'print_r()' => fn ($object) => print_r($object, true),
    'var_dump()' => fn ($object) => without_ids(fn () => var_dump($object, (array) $object)),
    'debug_zval_dump()' => fn ($object) => without_ids(fn () => debug_zval_dump((array) $object)),
    'comparison' => fn ($object) => [$object == new stdClass(), (array) $object === [], $object == clone $object],
    'array_walk()' => fn ($object) => array_walk($object, fn (&$value) => $value = json_encode((array) $object)),
];
$cases = [];
foreach (['empty' => '{}', 'row' => '{"id": 1}'] as $kind => $json) {
    foreach ($readers as $name => $read) {
        $cases["$kind, $name"] = function (Closure $hide) use ($json, $read) {
            $hide([$object = json_decode($json)]);
            $state = state_of($object);
            return [$read($object), json_encode($object), state_of($object) === $state];
        };
    }
}
$cases['unserialize()'] = function (Closure $hide) {
    $GLOBALS['hideNow'] = $hide;
    $row = (object) ['id' => 1];
    return use_as_array(unserialize(serialize([$row, new Freezing(), new ArrayObject($row)]))[2]);
};
compare_with_visible($cases);
?>
--EXPECT--
differences when ignored: []
differences when frozen: []
differences when frozen automatically: []

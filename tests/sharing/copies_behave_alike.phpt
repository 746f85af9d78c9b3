--TEST--
A copy of a hidden object's dynamic properties behaves as that of a visible one, and the object stays hidden
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/sharing.inc';

$makers = [
    'stdClass' => fn () => having(new stdClass(), 1),
    'JSON' => fn () => json_decode('{"next": 1}'),
    'cast constant' => fn () => (object) ['next' => 1],
    'numeric name' => fn () => (object) ['next' => 1, 7 => 'seven'],
    'own class' => fn () => having(new Bag(), 1),
    '__clone()' => fn () => having(new BagWithCloneHook(), 1),
    'declared' => fn () => having(new Node(), 1),
];
$uses = [
    'reference' => function (object $object, Closure $copy) {
        $alias = &$object->next;
        $before = $copy($object);
        unset($alias);
        $object->next = 99;
        return json_encode($before);
    },
    'recursion' => function (object $object, Closure $copy) {
        $object->self = $object;
        // PHP 8.6 deprecates objects here.
        return @http_build_query($copy($object));
    },
    'identity' => function (object $object, Closure $copy) {
        $object->data = NAN;
        return $copy($object) == $copy($object);
    },
    'writes' => function (object $object, Closure $copy) {
        [$first, $second] = [$copy($object), $copy($object)];
        foreach ($first as &$value) {
            $value = 'first';
        }
        $object->next = 'object';
        return serialize([$first, $second, $object]);
    },
    'foreach' => function (object $object, Closure $copy) {
        $object->data = 2;
        foreach ($object as &$value) {
            $copies[] = $copy($object);
            $value = 'changed';
        }
        return json_encode([$copies, $object]);
    },
];

$cases = [];
foreach ($makers as $kind => $make) {
    foreach (copiers() as $way => $copy) {
        $cases["$kind, $way"] = function (Closure $hide) use ($make, $copy, $uses) {
            $objects = array_map($make, $uses);
            $hide(array_values($objects));
            $states = state_of(...array_values($objects));
            $results = array_map(fn ($use, $object) => $use($object, $copy), $uses, $objects);
            return [$results, state_of(...array_values($objects)) === $states];
        };
    }
}
compare_with_visible($cases);

$row = ignored($makers['stdClass']());
show('a shared reference', $uses['reference']($row, copiers()['(array)']));
show('a clone', state_of(clone $row));
?>
--EXPECT--
differences when ignored: []
differences when frozen: []
differences when frozen automatically: []
a shared reference: {"next":1}
a clone: visible

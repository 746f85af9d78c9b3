--TEST--
collect_full() keeps a frozen cycle, and keeps it frozen, wherever the only reference to it is
--FILE--
<?php

require __DIR__ . '/../support/places.inc';

$places = places();
foreach ($places as $name => $place) {
    [$weak, $outcome, Treasure::$destructed] = [null, 'not checked', false];
    $make = function () use (&$weak) {
        $treasure = new Treasure();
        $treasure->next = having(new Node(), [$treasure]);
        $weak = WeakReference::create($treasure);
        // Garbage that points to it explains some of its references.
        ignored(having(cycle(), $treasure));
        return $treasure;
    };
    $check = function () use (&$weak, &$outcome) {
        GcIgnore\freeze();
        $freed = GcIgnore\collect_full();
        $outcome = match (true) {
            Treasure::$destructed => 'destructed',
            $freed === 0 => 'the garbage beside it stayed',
            default => state_of($weak->get(), $weak->get()->next),
        };
    };
    $place($make, $check);
    GcIgnore\collect_full();
    if ($outcome !== 'frozen frozen' || $weak->get() !== null) {
        show($name, [$outcome, 'freed afterwards' => $weak->get() === null]);
    }
}
show('places', count($places));
?>
--EXPECT--
places: 53

--TEST--
A collection does not scan a big array in any place, whether it is a root or young objects lead to it
--SKIPIF--
<?php memory_get_usage() > 0 or die('skip needs memory_get_usage()'); ?>
--INI--
gcignore.explicit_full=0
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/array_places.inc';

function places_scanned(Closure $make, Closure $reach): array
{
    return failing(array_places(), function (Closure $place) use ($make, $reach) {
        $place($make, function (Closure $handOut) use ($reach, &$tripped) {
            expect_new_arrays();
            $reach($handOut);
            $tripped = collection_trips();
        });
        gc_collect_cycles();
        return !$tripped;
    });
}

$flat = fn () => tripwires(1024);
$square = function () {
    for ($rows = [], $cell = 0; $cell < 200 * 200; $cell++) {
        $rows[$cell % 200][] = $cell < 200 * 6 ? tripwire() : $cell;
    }
    return $rows;
};
$asRoot = fn (Closure $handOut) => touch_value($handOut());
$throughYoung = fn (Closure $handOut) => bury([having(new Node(), $handOut())]);

gc_disable();
ini_set('gcignore.big_array', '100000');
show('too small, all are scanned', [
    places_scanned($flat, $asRoot) === array_keys(array_places()),
    places_scanned($square, $throughYoung) === array_keys(array_places()),
]);
ini_restore('gcignore.big_array');
foreach (['by hand' => '0', 'automatic' => '1'] as $mode => $value) {
    ini_set('gcignore.auto', $value);
    show("$mode, a root", places_scanned($flat, $asRoot));
    show("$mode, behind young objects", places_scanned($flat, $throughYoung));
    show("$mode, 200 rows of 200", places_scanned($square, $throughYoung));
}
?>
--EXPECT--
too small, all are scanned: [true,true]
by hand, a root: []
by hand, behind young objects: []
by hand, 200 rows of 200: []
automatic, a root: []
automatic, behind young objects: []
automatic, 200 rows of 200: []

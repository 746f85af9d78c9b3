--TEST--
Arrays in built-in containers may be freed after any slice of a round
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

const SIZE = 300;

$frozen = new Node();
GcIgnore\freeze();
// The slices grow, so that one ends in each phase of the trace.
for ($turn = 1; $turn <= 120; $turn++) {
    $outer = new SplFixedArray(1);
    $outer[0] = new SplFixedArray(SIZE);
    $other = new SplFixedArray(SIZE);
    for ($index = 0; $index < SIZE; $index++) {
        $outer[0][$index] = $other[$index] = [$index, new Node()];
    }
    ini_set('gcignore.test_clock', (string) ($turn * 100));
    GcIgnore\step(scaled(1, 10) * 1e-6 * 1.06 ** $turn);
    $outer = $other = null;
    while (GcIgnore\step(1)) {
    }
}
show('rounds', GcIgnore\status()['full_reasons']['periodic'] + GcIgnore\status()['full_reasons']['growth'] >= 100);
?>
--EXPECT--
rounds: true

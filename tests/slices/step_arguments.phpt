--TEST--
step() takes a finite number of seconds that is not negative, and a bad one changes nothing
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

$probe = new Probe(frozen(cycle()));
make_round_due();
foreach ([[-1], [-1e-300], [INF], [-INF], [NAN], ['soon'], [[]], [], [1, 1]] as $arguments) {
    try {
        GcIgnore\step(...$arguments);
    } catch (Error $error) {
        show($error::class, $error->getMessage());
    }
}
show('cycle kept', $probe->alive());

foreach ([0, -0.0, PHP_FLOAT_MIN, '0.001', 1, PHP_FLOAT_MAX] as $seconds) {
    $probe = new Probe(frozen(cycle()));
    make_round_due();
    while (GcIgnore\step(seconds: $seconds)) {
        continue;
    }
    $probe->alive() and show('kept', $seconds);
}
echo new ReflectionFunction('GcIgnore\step');
?>
--EXPECTF--
ValueError: GcIgnore\step(): Argument #1 ($seconds) must be a finite number that is not negative
ValueError: GcIgnore\step(): Argument #1 ($seconds) must be a finite number that is not negative
ValueError: GcIgnore\step(): Argument #1 ($seconds) must be a finite number that is not negative
ValueError: GcIgnore\step(): Argument #1 ($seconds) must be a finite number that is not negative
ValueError: GcIgnore\step(): Argument #1 ($seconds) must be a finite number that is not negative
TypeError: GcIgnore\step(): Argument #1 ($seconds) must be of type float, string given
TypeError: GcIgnore\step(): Argument #1 ($seconds) must be of type float, array given
ArgumentCountError: GcIgnore\step() expects exactly 1 argument, 0 given
ArgumentCountError: GcIgnore\step() expects exactly 1 argument, 2 given
cycle kept: true
Function [ <internal:gcignore> function GcIgnore\step ] {

  - Parameters [1] {
    Parameter #0 [ <required> float $seconds ]
  }
  - Return [ bool ]
}

--TEST--
gcignore.full_interval holds in a loop whose every tick needs a young collection for its bytes
--INI--
gcignore.auto=1
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

gc_disable();
$kept = frozen(new Node());
$probe = new Probe(frozen(cycle()));
GcIgnore\step(0.0);
for ($tick = 0; $tick < 10; $tick++) {
    bury(str_repeat('x', 2 * MEGABYTE));
    step_until_done(1.0);
    pass_time(10);
}
show('frozen cycle kept', $probe->alive());
?>
--EXPECT--
frozen cycle kept: false

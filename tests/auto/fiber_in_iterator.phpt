--TEST--
A dead frozen fiber is collected though it was suspended inside a call of a built-in iterator
--SKIPIF--
<?php PHP_VERSION_ID >= 80114 or die("skip PHP's collector does not see the frames of a fiber"); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

$holder = new Node();
$holder->data = new Fiber(function () use ($holder) {
    foreach (new LimitIterator((fn () => yield Fiber::suspend())()) as $ignored) {
        continue;
    }
});
$holder->data->start();
provoke_collection();
show('the fiber', state_of($holder->data));
$probe = new Probe($holder->data);
unset($holder);
settle();
show('alive', $probe->alive());
?>
--EXPECT--
the fiber: frozen
alive: false

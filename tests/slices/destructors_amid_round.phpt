--TEST--
A destructor that a round runs may make any call, throw, or suspend its fiber
--INI--
gcignore.auto=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/mid_round.inc';

$actions = [
    'step()' => fn () => GcIgnore\step(1.0),
    'collect_full()' => fn () => GcIgnore\collect_full(),
    'gc_collect_cycles()' => fn () => gc_collect_cycles(),
    'freeze()' => fn () => GcIgnore\freeze(),
    'unfreeze()' => fn () => GcIgnore\unfreeze(),
    'gcignore.auto switched' => fn () => [ini_set('gcignore.auto', '0'), ini_set('gcignore.auto', '1')],
    'throw' => fn () => throw new RuntimeException(),
    // Before 8.4 this throws.
    'Fiber::suspend()' => fn () => Fiber::suspend(),
];
foreach ($actions as $name => $action) {
    $scene = new Scene($action);
    for ($round = 0; $round < 2 * Scene::DEAD && $scene->deadKept() > 0; $round++) {
        try {
            $fiber = new Fiber(fn () => run_round());
            for ($fiber->start(); $fiber->isSuspended(); $fiber->resume()) {
                GcIgnore\step(0.0);
            }
        } catch (RuntimeException | FiberError) {
        }
    }
    show($name, ['intact' => $scene->isIntact(), 'kept' => $scene->deadKept(), 'destructed' => $scene->destructed]);
}
?>
--EXPECT--
step(): {"intact":true,"kept":0,"destructed":4}
collect_full(): {"intact":true,"kept":0,"destructed":4}
gc_collect_cycles(): {"intact":true,"kept":0,"destructed":4}
freeze(): {"intact":true,"kept":0,"destructed":4}
unfreeze(): {"intact":true,"kept":0,"destructed":4}
gcignore.auto switched: {"intact":true,"kept":0,"destructed":4}
throw: {"intact":true,"kept":0,"destructed":4}
Fiber::suspend(): {"intact":true,"kept":0,"destructed":4}

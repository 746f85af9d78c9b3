--TEST--
Generators, fibers and closures can be ignored and restored while they run
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

function counter(Node $state): Generator
{
    $self = yield;
    foreach (['gc_ignore', 'gc_unignore', 'gc_ignore'] as $call) {
        $call($self);
        bury($state);
        gc_collect_cycles();
        yield ++$state->data;
    }
    return 'returned';
}

function delegating(Generator $inner): Generator
{
    yield yield from $inner;
}

$inner = counter(cycle());
$inner->send($inner);
$outers = [ignored(delegating($inner)), delegating($inner)];
unset($inner);
for ($values = []; $outers[0]->valid(); $outers[0]->next()) {
    bury($outers);
    gc_collect_cycles();
    $values[] = [$outers[0]->current(), count($values) < 3 ? $outers[1]->current() : null];
}
show('two generators that share a third', $values);

$fiber = new Fiber(function () {
    $state = cycle();
    foreach (['gc_ignore', 'gc_unignore', 'gc_ignore'] as $call) {
        $call(Fiber::getCurrent());
        gc_collect_cycles();
        Fiber::suspend(++$state->data);
    }
});
for ($values = [$fiber->start()]; !$fiber->isTerminated(); $values[] = $fiber->resume()) {
    bury($fiber);
    gc_collect_cycles();
}
show('fiber', $values);

$closure = function () use (&$closure) {
    static $calls = 0;
    gc_ignore($closure);
    $closure = null;
    gc_collect_cycles();
    return ++$calls;
};
show('a closure that ignores and drops itself', $closure());
?>
--EXPECT--
two generators that share a third: [[1,1],[2,2],[3,3],["returned",null]]
fiber: [1,2,3,null]
a closure that ignores and drops itself: 1

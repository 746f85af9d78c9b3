--TEST--
A live heap that no variable leads to, or that moves during a round, is not handed to PHP's collector
--DESCRIPTION--
PHP's collector would scan it in one pause. A round that finds no suspect does not run the collector at all.
--INI--
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function check(string $holder, ?Closure $between = null): void
{
    GcIgnore\freeze();
    make_round_due();
    $before = [full_runs(), gc_status()['runs']];
    for ($slices = 1; GcIgnore\step(0.0); $slices++) {
        $between && $between($slices);
    }
    show($holder, [
        'rounds' => full_runs() - $before[0],
        'sliced' => $slices > 200,
        'collections' => gc_status()['runs'] - $before[1],
    ]);
}

gc_disable();
$fiber = new Fiber(function () {
    $heap = live_heap(200);
    Fiber::suspend();
    show('its heap', count($heap->data));
});
$fiber->start();
check('a suspended fiber');
$fiber->resume();
GcIgnore\collect_full();

(new Fiber(function () {
    $heap = live_heap(200);
    (new Fiber(fn () => check('a fiber below the running one')))->start();
}))->start();
GcIgnore\collect_full();

$heap = live_heap(200);
set_error_handler(function () use ($heap) {
});
unset($heap);
check('an error handler');
restore_error_handler();
GcIgnore\collect_full();

[$left, $right] = [live_heap(200), null];
check('moved at each slice', function () {
    [$GLOBALS['left'], $GLOBALS['right']] = [$GLOBALS['right'], $GLOBALS['left']];
});

$left = $right = null;
check('nothing');
?>
--EXPECT--
a suspended fiber: {"rounds":1,"sliced":true,"collections":0}
its heap: 200
a fiber below the running one: {"rounds":1,"sliced":true,"collections":0}
an error handler: {"rounds":1,"sliced":true,"collections":0}
moved at each slice: {"rounds":1,"sliced":true,"collections":0}
nothing: {"rounds":1,"sliced":true,"collections":1}

--TEST--
A destructor behind a hidden object does not suspend the fiber in which the collection came
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip destructors cannot switch fibers'); ?>
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function bury_behind_hidden(Closure $destructor): void
{
    bury(ignored(having(new Node(), new OnDestruct($destructor))));
}

$fiber = new Fiber(function () use (&$waiting) {
    bury_behind_hidden(function () use (&$waiting) {
        $waiting = Fiber::getCurrent();
        Fiber::suspend();
        echo "the destructor went on\n";
    });
    provoke_collection();

    bury_behind_hidden(fn () => throw new Exception('first'));
    bury_behind_hidden(fn () => throw new Exception('second'));
    try {
        gc_collect_cycles();
    } catch (Exception $exception) {
        $messages = [$exception->getMessage(), $exception->getPrevious()->getMessage()];
        sort($messages);
        show('thrown', $messages);
    }
});
$fiber->start();
show('ran to its end', $fiber->isTerminated());
$waiting->resume();
?>
--EXPECT--
thrown: ["first","second"]
ran to its end: true
the destructor went on

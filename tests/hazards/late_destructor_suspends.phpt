--TEST--
A destructor behind an ignored object can suspend its fiber without blocking the collector or other garbage
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip destructors can switch fibers from PHP 8.4');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

// As in stock PHP, the destructor has a fiber of its own. Returns that.
function suspended_destructor(string $name): Fiber
{
    $suspend = function () use (&$own, $name) {
        $own = Fiber::getCurrent();
        try {
            Fiber::suspend();
        } finally {
            echo "$name destructor ends\n";
        }
    };
    (new Fiber(function () use ($name, $suspend) {
        bury(ignored(having(new Node(), [new OnDestruct($suspend), new Loud("$name's garbage")])));
        gc_collect_cycles();
    }))->start();
    [$fiber, $own] = [$own, null];
    return $fiber;
}

$resumed = suspended_destructor('resumed');
show('suspended, collector running', [$resumed->isSuspended(), gc_status()['running']]);
cycle();
show('freed meanwhile', gc_collect_cycles());
$resumed->resume();

$dropped = suspended_destructor('dropped');
unset($dropped);
gc_collect_cycles();

$forgotten = suspended_destructor('forgotten');
echo "end of script\n";
?>
--EXPECT--
resumed's garbage destructed
suspended, collector running: [true,false]
freed meanwhile: 1
resumed destructor ends
dropped's garbage destructed
dropped destructor ends
forgotten's garbage destructed
end of script
forgotten destructor ends

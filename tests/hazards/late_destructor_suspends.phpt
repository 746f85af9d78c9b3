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

function suspended_collection(string $name): Fiber
{
    return after(new Fiber(function () use ($name) {
        bury(ignored(having(new Node(), [new OnDestruct(fn () => Fiber::suspend()), new Loud("$name's garbage")])));
        gc_collect_cycles();
        echo "$name ends\n";
    }), 'start');
}

$resumed = suspended_collection('resumed');
show('suspended, collector running', [$resumed->isSuspended(), gc_status()['running']]);
cycle();
show('freed meanwhile', gc_collect_cycles());
$resumed->resume();

$dropped = suspended_collection('dropped');
unset($dropped);
gc_collect_cycles();

$forgotten = suspended_collection('forgotten');
echo "end of script\n";
?>
--EXPECT--
suspended, collector running: [true,false]
resumed's garbage destructed
freed meanwhile: 1
resumed ends
dropped's garbage destructed
end of script
forgotten's garbage destructed

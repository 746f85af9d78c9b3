--TEST--
A hidden object that loses its last reference in a destructor that suspended is found by a full collection
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip destructors can switch fibers from PHP 8.4'); ?>
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

final class Suspends extends Node
{
    public function __destruct()
    {
        $GLOBALS['suspended'] = Fiber::getCurrent();
        Fiber::suspend();
        gc_ignore($this);
        $this->self = null;
    }
}

$probe = new Probe(cycle(new Suspends()));
(new Fiber(gc_collect_cycles(...)))->start();
$suspended->resume();
GcIgnore\collect_full();
show('kept', $probe->alive());
?>
--EXPECT--
kept: false

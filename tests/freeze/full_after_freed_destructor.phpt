--TEST--
collect_full() frees a hidden cycle that is dropped by the destructor of an object which a dead cycle owns
--DESCRIPTION--
Such an object is freed in the collector's first run, so no root is left to cause a second.
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

function is_kept(): bool
{
    $GLOBALS['live'] = ignored(cycle());
    $probe = new Probe($GLOBALS['live']);
    bury(new OnDestruct(function () {
        $GLOBALS['live'] = null;
    }));
    GcIgnore\collect_full();
    return $probe->alive();
}

show('kept', is_kept());
show('kept in a fiber', after(new Fiber(is_kept(...)), 'start')->getReturn());
?>
--EXPECT--
kept: false
kept in a fiber: false

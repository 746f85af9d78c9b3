--TEST--
exit in a destructor, inside a collection and behind an ignored object
--FILE--
<?php

require __DIR__ . '/../support/endings.inc';

check_at_shutdown();
register_shutdown_function(function () {
    bury(ignored(having(new Node(), [new OnDestruct(fn () => exit("exit behind an ignored object\n")), cycle()])));
    gc_collect_cycles();
    echo "not reached\n";
});
bury([ignored(having(new Node(), cycle())), new OnDestruct(fn () => exit("exit inside a collection\n"))]);
gc_collect_cycles();
echo "not reached\n";
?>
--EXPECT--
exit inside a collection
at shutdown: [true,"intact"]
restored and ignored again: [false,true,true]
exit behind an ignored object

--TEST--
A coroutine that wakes among its pins does not release those of another's collection
--EXTENSIONS--
standins
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Leaves a dead cycle that owns an ignored holder of $child, which the next collection will pin.
function bury_hidden(object $child): void
{
    $holder = ignored(new Node());
    $holder->next = $child;
    bury($holder);
}

// The first pauses in a destructor that the release of its pins runs.
$first = StandIn\spawn(function () {
    bury_hidden(new OnDestruct(fn () => StandIn\pause()));
    gc_collect_cycles();
    echo "first collection over\n";
});

// The second pauses in the middle of its collection. If its pin goes then, the watcher is destructed in the free
// phase, where weak references lead to half-freed garbage.
$second = StandIn\spawn(function () {
    $shared = cycle();
    $shared->data = range(1, 3);
    $weak = [];
    bury_hidden(new OnDestruct(function () use (&$weak) {
        show('the watcher sees', count(array_filter($weak, fn (WeakReference $owner) => $owner->get() !== null)));
    }));
    for ($count = 0; $count < 3; $count++) {
        $owner = cycle();
        $owner->next = $shared;
        $weak[] = WeakReference::create($owner);
    }
    cycle(new OnDestruct(fn () => StandIn\pause()));
    unset($owner, $shared);
    gc_collect_cycles();
    echo "second collection over\n";
});

StandIn\resume($first);
StandIn\resume($second);
show('either is left', StandIn\resume($first) || StandIn\resume($second));
?>
--EXPECT--
first collection over
the watcher sees: 0
second collection over
either is left: false

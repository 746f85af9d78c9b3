--TEST--
Destructors that wait for the end of a collection can throw, resurrect, collect and use fibers
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

function bury_hidden(mixed ...$contents): void
{
    bury(ignored(having(new Node(), $contents)));
}

bury_hidden(new Loud('first'), [new Loud('second')], having(new Loud('third'), new Loud('its child')));
gc_collect_cycles();

bury_hidden(
    new OnDestruct(fn () => throw new RuntimeException('one')),
    new OnDestruct(fn () => throw new RuntimeException('two')),
    new Loud('behind the exceptions'),
);
try {
    gc_collect_cycles();
} catch (RuntimeException $exception) {
    show('caught', [$exception->getMessage(), $exception->getPrevious()->getMessage()]);
}

$saved = new Node();
bury_hidden(having(new OnDestruct(fn ($self) => $saved->next = $self), new Loud('child of the resurrected')));
gc_collect_cycles();
show('resurrected with', $saved->next->next->name);
$saved->next = null;

bury_hidden(new OnDestruct(function () {
    bury_hidden(new Loud('inner garbage'));
    show('an inner collection frees', gc_collect_cycles() > 0);
}), new Loud('outer garbage'));
gc_collect_cycles();

(new Fiber(function () {
    bury_hidden(new Loud('garbage of a fiber'));
    gc_collect_cycles();
    echo "fiber ends\n";
}))->start();

// The script never asks for this collection.
bury_hidden(new Loud('garbage of a full root buffer'));
for ($runs = gc_status()['runs']; gc_status()['runs'] === $runs;) {
    cycle();
}
echo "end of script\n";
?>
--EXPECT--
first destructed
second destructed
third destructed
its child destructed
behind the exceptions destructed
caught: ["two","one"]
resurrected with: child of the resurrected
child of the resurrected destructed
inner garbage destructed
an inner collection frees: true
outer garbage destructed
garbage of a fiber destructed
fiber ends
garbage of a full root buffer destructed
end of script

--TEST--
Destructors in a full collection run once, see whole objects, and can resurrect, throw and make garbage
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

use function GcIgnore\collect_full;

$weak = WeakReference::create(frozen(cycle(having(new Loud('frozen cycle'), [ignored(new Loud('its content'))]))));
show('young', [gc_collect_cycles(), $weak->get() !== null]);
show('full', [collect_full() > 0, $weak->get()]);

// What a destructor saves has survived, and so keeps its state.
$saved = new Node();
$savior = cycle(new OnDestruct(fn ($self) => $saved->next = $self));
$savior->next = [ignored(having(new Node(), $savior)), frozen(new SplQueue()), new stdClass()];
frozen($savior);
unset($savior);
collect_full();
show('resurrected', state_of($saved->next, ...$saved->next->next));
$probe = new Probe($saved->next);
$saved->next = null;
show('dead again', ['young' => gc_collect_cycles(), 'full' => collect_full() > 0, 'alive' => $probe->alive()]);

$probe = new Probe(ignored(cycle(new OnDestruct(fn () => throw new RuntimeException('thrown')))));
ignored(cycle(new Loud('neighbour of the thrower')));
$live = ignored(new Node());
try {
    collect_full();
} catch (RuntimeException $exception) {
    show('caught', [$exception->getMessage(), state_of($live)]);
    unset($exception);
}
collect_full();
show('thrower alive', $probe->alive());

// The destructor lets go of the last reference to a hidden cycle that was alive when the collection began.
$live->next = ignored(cycle(new Loud('dropped by a destructor')));
ignored(cycle(new OnDestruct(fn () => $live->next = null)));
settle(collect_full(...));
echo "end of script\n";
?>
--EXPECT--
young: [0,true]
frozen cycle destructed
its content destructed
full: [true,null]
resurrected: frozen ignored frozen visible
dead again: {"young":0,"full":true,"alive":false}
neighbour of the thrower destructed
caught: ["thrown","ignored"]
thrower alive: false
dropped by a destructor destructed
end of script

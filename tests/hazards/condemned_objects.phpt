--TEST--
Ignoring or restoring an object that the running collection has condemned neither damages nor loses it
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$actions = [
    'ignore' => fn (object $object) => gc_ignore($object),
    'unignore' => fn (object $object) => gc_unignore($object),
    'ignore and unignore' => fn (object $object) => [gc_ignore($object), gc_unignore($object)],
];

foreach ($actions as $name => $action) {
    // The victim's child is condemned whatever happens, so the victim must not survive.
    foreach (['before', 'after'] as $order) {
        $victim = having(cycle(), new Node());
        $probes = [new Probe($victim), new Probe($victim->next)];
        $weak = WeakReference::create($victim);
        $meddler = cycle(new OnDestruct(fn () => $action($weak->get())));
        gc_collect_cycles();
        if ($order === 'before') {
            unset($victim);
        }
        unset($meddler, $victim);
        gc_collect_cycles();
        show("$name a victim rooted $order the meddler, alive", count_alive($probes));
    }

    $probe = new Probe(cycle(new OnDestruct(function (object $self) use ($action) {
        $self->self = null;
        $action($self);
    })));
    settle();
    show("$name itself after breaking its cycle, alive", $probe->alive());
}

// This one is not condemned yet: the collector looks again after a destructor.
$weak = WeakReference::create(cycle(new OnDestruct(function (object $self) {
    $self->next = having(new Node(), 'intact');
    gc_ignore($self);
})));
settle();
show('ignored itself inside its cycle', [gc_is_ignored($weak->get()), $weak->get()->next->next]);
gc_unignore($weak->get());
settle();
show('restored', $weak->get());

$live = having(new Node(), new Node());
cycle(new OnDestruct(fn () => [touch_value($live), gc_ignore($live)]));
settle();
show('a live root ignored inside a collection', [gc_is_ignored($live), becomes_root($live), $live->next::class]);
?>
--EXPECT--
ignore a victim rooted before the meddler, alive: 0
ignore a victim rooted after the meddler, alive: 0
ignore itself after breaking its cycle, alive: false
unignore a victim rooted before the meddler, alive: 0
unignore a victim rooted after the meddler, alive: 0
unignore itself after breaking its cycle, alive: false
ignore and unignore a victim rooted before the meddler, alive: 0
ignore and unignore a victim rooted after the meddler, alive: 0
ignore and unignore itself after breaking its cycle, alive: false
ignored itself inside its cycle: [true,"intact"]
restored: null
a live root ignored inside a collection: [true,false,"Node"]

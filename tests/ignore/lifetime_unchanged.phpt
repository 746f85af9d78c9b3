--TEST--
An ignored object dies with its last reference: destructors in order, weak references cleared, resurrection
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$parent = ignored(new Loud('parent'));
$parent->next = ignored(new Loud('first child'));
$parent->data = [new Loud('second child'), ignored(new Loud('third child'))];
$weak = WeakReference::create($parent);
$map = new WeakMap();
$map[$parent] = 'value';
show('weak reference', $weak->get() === $parent);
unset($parent);
show('afterwards', [$weak->get(), count($map)]);

show('holders that outlive their last reference', failing(holders(), function (Closure $hold) {
    $held = new Node();
    $probe = new Probe($held);
    $holder = ignored($hold($held));
    unset($held, $holder);
    return !$probe->alive();
}));

ignored(new OnDestruct(function (object $self) use (&$saved) {
    show('ignored in its destructor', gc_is_ignored($self));
    $saved = $self;
}));
show('ignored once resurrected', gc_is_ignored($saved));

try {
    ignored(new OnDestruct(fn () => throw new RuntimeException('from the destructor')));
} catch (RuntimeException $exception) {
    show('caught', $exception->getMessage());
}

$global = ignored(new Loud('global'));
ignored(cycle(new Loud('dead cycle')));
gc_collect_cycles();
echo "end of script\n";
?>
--EXPECT--
weak reference: true
parent destructed
first child destructed
second child destructed
third child destructed
afterwards: [null,0]
holders that outlive their last reference: []
ignored in its destructor: true
ignored once resurrected: true
caught: from the destructor
end of script
global destructed
dead cycle destructed

--TEST--
Nothing a destructor does to a dying ignored object gets its content destructed among half-freed garbage
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';
require __DIR__ . '/../support/free_phase.inc';

$actions = [
    'unignore' => fn (Node $box) => gc_unignore($box),
    'ignore' => fn (Node $box) => gc_ignore($box),
    'unignore and ignore' => fn (Node $box) => [gc_unignore($box), gc_ignore($box)],
    'ignore and unignore' => fn (Node $box) => [gc_ignore($box), gc_unignore($box)],
    'collect' => fn (Node $box) => gc_collect_cycles(),
    'build the property table' => fn (Node $box) => get_object_vars($box),
    'move the content' => fn (Node $box) => [$box->data, $box->next] = [[$box->next], null],
    'drop the content' => fn (Node $box) => $box->next = null,
];

// How the meddling destructor reaches the box, and what else the dead owner holds.
$routes = [
    'a reference that it keeps' => function (Node $box, Closure $action) {
        return [$box, having(new OnDestruct(fn ($self) => $action($self->next)), $box)];
    },
    'a reference that it drops' => function (Node $box, Closure $action) {
        return [$box, having(new OnDestruct(fn ($self) => [$action($self->next), $self->next = null]), $box)];
    },
    'the only reference' => function (Node $box, Closure $action) {
        return having(new OnDestruct(fn ($self) => [$action($self->next), $self->next = null]), $box);
    },
    'a weak reference' => function (Node $box, Closure $action) {
        $weak = WeakReference::create($box);
        return [$box, new OnDestruct(fn () => $action($weak->get()))];
    },
];

foreach (['ignored' => 'gc_ignore', 'visible' => 'touch_value'] as $state => $prepare) {
    foreach ($routes as $name => $route) {
        show("unsafe, $state, through $name", failing($actions, function (Closure $action) use ($route, $prepare) {
            return safe_sighting(collect_owner_of(function () use ($route, $action, $prepare) {
                $box = having(new Node(), new Witness());
                $prepare($box);
                return $route($box, $action);
            }));
        }));
    }
}
?>
--EXPECT--
unsafe, ignored, through a reference that it keeps: []
unsafe, ignored, through a reference that it drops: []
unsafe, ignored, through the only reference: []
unsafe, ignored, through a weak reference: []
unsafe, visible, through a reference that it keeps: []
unsafe, visible, through a reference that it drops: []
unsafe, visible, through the only reference: []
unsafe, visible, through a weak reference: []

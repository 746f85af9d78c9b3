--TEST--
A cycle through an array that collections have skipped is collected however its holder lets go
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

$endings = [
    'property overwritten' => fn (&$holder) => $holder->items = null,
    'property unset' => function (&$holder) {
        unset($holder->items);
    },
    'first element overwritten' => function (&$holder) {
        $holder->items[0] = null;
    },
    'written through a reference' => function (&$holder) {
        $alias = &$holder->items;
        $alias = null;
    },
    'holder freed' => fn (&$holder) => $holder = null,
    'holder replaced under its id' => function (&$holder) {
        $holder = null;
        $holder = frozen(new Registry());
    },
    'holder collected' => fn (&$holder) => [bury($holder), $holder = null],
    'holder unfrozen in a cycle' => fn (&$holder) => [$holder->owner = $holder, $holder = null, GcIgnore\unfreeze()],
    'holder in a cycle, full' => fn (&$holder) => [(bool) $holder->owner = $holder, $holder = null],
];

foreach ($endings as $name => $end) {
    $outcomes = [];
    foreach ([false, true] as $nested) {
        $member = new Node();
        $member->next = [$member, ...big_array()];
        $holder = new Registry();
        $holder->items = $nested ? [$member->next] : $member->next;
        $probe = new Probe($member);
        unset($member);
        GcIgnore\freeze(Registry::class);
        $handOut = fn () => $nested ? $holder->items[0] : $holder->items;
        $skipped = skipped_after($handOut) === 1 && $probe->alive();
        touch_value($handOut());
        unset($handOut);
        gc_collect_cycles();

        $end($holder);
        settle(str_ends_with($name, 'full') ? 'GcIgnore\collect_full' : 'gc_collect_cycles');
        $outcomes[] = $skipped ? ($probe->alive() ? 'KEPT' : 'freed') : 'NOT SKIPPED';
    }
    show($name, implode(', nested ', $outcomes));
}
?>
--EXPECT--
property overwritten: freed, nested freed
property unset: freed, nested freed
first element overwritten: freed, nested freed
written through a reference: freed, nested freed
holder freed: freed, nested freed
holder replaced under its id: freed, nested freed
holder collected: freed, nested freed
holder unfrozen in a cycle: freed, nested freed
holder in a cycle, full: freed, nested freed

--TEST--
collect_full() frees and counts what gc_collect_cycles() would have, for dead cycles of every shape
--INI--
memory_limit=256M
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

// Each shape hangs $member into garbage, and passes its objects through $hide.
$shapes = [
    'self' => fn ($member, $hide) => $hide(cycle($member)),
    'pair, one hidden' => fn ($member, $hide) => $member->next = $hide(having(new Node(), $member)),
    'tail of a cycle' => fn ($member, $hide) => having($hide(cycle()), $member),
    'cycle behind a cycle' => fn ($member, $hide) => having($hide(cycle()), having($hide(cycle()), cycle($member))),
    'visible cycle behind' => fn ($member, $hide) => having($hide(cycle()), having(cycle(), [cycle($member)])),
    'visible owner' => fn ($member, $hide) => bury($hide(having(new Node(), cycle($member)))),
    'shared array' => fn ($member, $hide) => $member->next = $member->data = [$hide($member), $member],
    'big array' => fn ($member, $hide) => $hide(having($member, array_fill(0, 2000, $member))),
    'reference between properties' => function ($member, $hide) {
        $hide($member)->next = &$member->data;
        $member->data = $member;
    },
    'array cycle behind' => function ($member, $hide) {
        $array = [$member];
        $array[] = &$array;
        having($hide(cycle()), $array);
    },
    'shared property table' => function ($member, $hide) {
        $object = having(new stdClass(), $member);
        // A cast of a hidden object copies the table.
        $member->next = [$object, (array) $object];
        $hide($object);
    },
    'static variable' => function ($member, $hide) {
        $member->next = $hide(function ($value) {
            static $kept;
            $kept = $value;
        });
        ($member->next)($member);
    },
    'refused classes' => function ($member, $hide) {
        $hide($member)->next = new WeakMap();
        $member->next[$member] = new ArrayObject([new ArrayIterator([$member])]);
    },
    'loop in a generator' => function ($member, $hide) {
        $hide($member)->next = $hide((function ($list) {
            foreach ($list as $item) {
                yield;
            }
        })(new ArrayObject([$member])));
        $member->next->current();
    },
    'destructors' => fn ($member, $hide) => $member->next = $hide(having(new OnDestruct(fn () => null), $member)),
    // Stock PHP frees a ring recursively, and overflows its stack on a far longer one.
    'long ring' => function ($member, $hide) {
        for ($last = $member, $length = 3000; $length > 0; $length--) {
            $last = having(new Node(), $length % 2 === 0 ? $last : [$last]);
        }
        $hide($member)->next = $last;
    },
];

function outcome(Closure $shape, Closure $hide, string $collect): array
{
    $probe = new Probe($member = new Node());
    settle();
    $shape($member, $hide);
    unset($member);
    return [$collect(), $probe->alive()];
}

gc_disable();
foreach (['ignored', 'frozen'] as $hide) {
    foreach ($shapes as $name => $shape) {
        $stock = outcome($shape, fn ($object) => $object, 'gc_collect_cycles');
        $full = outcome($shape, $hide(...), 'GcIgnore\collect_full');
        if ($full !== $stock || $full[1]) {
            show("$hide, $name", ['stock' => $stock, 'full' => $full]);
        }
    }
    show("$hide, left for another", GcIgnore\collect_full());
}
show('collector enabled', gc_enabled());
?>
--EXPECT--
ignored, left for another: 0
frozen, left for another: 0
collector enabled: false

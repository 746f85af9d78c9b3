--TEST--
No interrupt runs the collector while a frame lists the array of a loop that it has left and freed
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Its destructor goes on for longer than a collection waits for one.
function growing(string $label): OnDestruct
{
    ini_set('gcignore.auto', '0');
    ini_set('gcignore.auto', '1');
    touch_value(str_repeat('x', 3 << 20));
    return new OnDestruct(function () use ($label) {
        $runs = gc_status()['runs'];
        for ($turn = 0; $turn < 30; $turn++) {
            cycle();
            $text = str_repeat('x', 100 << 20);
            touch_value(1);
            unset($text);
        }
        show("collects $label", gc_status()['runs'] > $runs);
    });
}

// Without a finally block on the way, recent releases end the live range themselves, and may collect.
foreach ([new Node()] as $outer) {
    foreach ([1, growing('between the loops of a break')] as $middle) {
        try {
            foreach ([new Node()] as $inner) {
                break 3;
            }
        } finally {
            touch_value(1);
        }
    }
}

foreach ([1, growing('between the loops of a goto')] as $outer) {
    try {
        foreach ([new Node()] as $inner) {
            goto out;
        }
    } finally {
        touch_value(1);
    }
}
out:

foreach ([1, growing('after the last loop of a break')] as $outer) {
    foreach ([new Node()] as $inner) {
        break 2;
    }
}
?>
--EXPECT--
collects between the loops of a break: false
collects between the loops of a goto: false
collects after the last loop of a break: true

--TEST--
No collection is brought about while a frame lists the array of a loop that it has left and freed
--INI--
gcignore.auto=1
gcignore.full_interval=0.001
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

prepare_pressure();

// Without a finally block on the way, recent releases end the live range themselves, and may collect.
foreach ([new Node()] as $outer) {
    foreach ([1, lingering('between the loops of a break')] as $middle) {
        try {
            foreach ([new Node()] as $inner) {
                break 3;
            }
        } finally {
            touch_value(1);
        }
    }
}

foreach ([1, lingering('between the loops of a goto')] as $outer) {
    try {
        foreach ([new Node()] as $inner) {
            goto out;
        }
    } finally {
        touch_value(1);
    }
}
out:

show('collects after the loops', collections_under_pressure() > 0);
?>
--EXPECT--
between the loops of a break: 0
between the loops of a goto: 0
collects after the loops: true

--TEST--
The colours that are private to zend_gc.c still tell a condemned object from a doubted one
--DESCRIPTION--
If this fails on a new PHP, compare Colour in include/gcignore/engine/php.h with zend_gc.c.
--INI--
memory_limit=256M
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';
require __DIR__ . '/../support/free_phase.inc';

// White and then black in the root buffer: the content must be held until all garbage is freed.
show('condemned', collect_owner_of(fn () => ignored(having(new Node(), new Witness()))));

// White by way of the dead root, then black by way of the live one. Holding its content would leave that
// in the root buffer.
$live = having(new Node(), ignored(having(new Node(), new Node())));
$dead = having(cycle(), $live->next);
gc_collect_cycles();
unset($dead);
touch_value($live);
show('doubted', ['freed' => gc_collect_cycles(), 'roots left' => roots()]);

// The colour shares a word with the position in the root buffer. Set every bit of the position.
gc_disable();
show('condemned at a late position', collect_owner_of(function () {
    $padding = [];
    for ($index = scaled(600000, 20000); $index > 0; $index--) {
        $padding[] = new stdClass();
    }
    return [$padding, ignored(having(new Node(), new Witness())), $padding];
}));
?>
--EXPECT--
condemned: ["freed"]
doubted: {"freed":1,"roots left":0}
condemned at a late position: ["freed"]

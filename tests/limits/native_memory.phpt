--TEST--
Dead cycles that hold a C library's memory are collected by the resident size
--EXTENSIONS--
dom
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_proc();
has_php_allocator() or die('skip a memory checker changes the resident size');
?>
--INI--
gcignore.auto=1
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';
require __DIR__ . '/../support/rounds.inc';

// Each document has a megabyte, and four are made in a second. step() looks at each of them.
function most_documents(int $kept): int
{
    $text = '<a>' . str_repeat('x', MEGABYTE) . '</a>';
    $documents = new WeakMap();
    $ring = [];
    for ($count = $most = 0; $count < 60; $count++) {
        $document = new DOMDocument();
        $document->loadXML($text);
        $documents[$document] = true;
        $ring[$count % $kept] = cycle(having(new Node(), $document));
        $kept > 1 and GcIgnore\freeze(Node::class);
        pass_time(0.25);
        GcIgnore\step(1.0);
        $most = max($most, count($documents));
    }
    return $most;
}

show('young, at most 32 dead', most_documents(1) <= 1 + 32);
show('frozen, at most 32 dead', most_documents(4) <= 4 + 32);
show('found by full collections', full_collections_for('resident_size') > 0);
?>
--EXPECT--
young, at most 32 dead: true
frozen, at most 32 dead: true
found by full collections: true

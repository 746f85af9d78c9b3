--TEST--
One hidden holder is enough for a big array that objects of two classes share
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

final class Visitor extends Node
{
}

$owner = having(new Node(), range(1, 5000));
for ($visitors = []; count($visitors) < 20;) {
    $visitors[] = having(new Visitor(), $owner->next);
}
$last = end($visitors);
root_only($owner, $last);
$steps = GcIgnore\analyze()['suggestions'];
show('steps', count($steps));
show('saves the array', $steps[0]['saves'] >= 5000);
GcIgnore\freeze($steps[0]['class']);
root_only($owner, $last);
show('still scanned', scan() >= 5000);
?>
--EXPECT--
steps: 1
saves the array: true
still scanned: false

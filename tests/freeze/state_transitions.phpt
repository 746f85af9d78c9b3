--TEST--
Frozen and ignored are separate states, and each call changes only its own
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

use function GcIgnore\freeze;
use function GcIgnore\status;
use function GcIgnore\unfreeze;

function report(string $step, mixed $result, array $objects): void
{
    $status = status();
    $counts = "{$status['frozen']} frozen, {$status['ignored']} ignored";
    echo "$step: ", json_encode($result), '; ', state_of(...$objects), "; $counts\n";
}

show('an empty heap', [freeze(), unfreeze()]);
$objects = [new Node(), new SplQueue(), ignored(new Node())];
report('freeze', freeze(), $objects);
report('freeze again', freeze(), $objects);
show('become roots', array_map('becomes_root', $objects));

$objects[] = clone $objects[0];
report('clone', null, $objects);
report('gc_unignore a frozen one', gc_unignore($objects[0]), $objects);
report('gc_ignore a frozen one', gc_ignore($objects[1]), $objects);
report('freeze the clone', freeze(), $objects);
report('drop it', array_pop($objects)::class, array_slice($objects, 0, 3));
report('unfreeze', unfreeze(), $objects);
report('unfreeze again', unfreeze(), $objects);
report('gc_unignore the once frozen', gc_unignore($objects[1]), $objects);
show('become roots', array_map('becomes_root', $objects));
?>
--EXPECT--
an empty heap: [0,0]
freeze: 2; frozen frozen ignored; 2 frozen, 1 ignored
freeze again: 0; frozen frozen ignored; 2 frozen, 1 ignored
become roots: [false,false,false]
clone: null; frozen frozen ignored visible; 2 frozen, 1 ignored
gc_unignore a frozen one: null; frozen frozen ignored visible; 2 frozen, 1 ignored
gc_ignore a frozen one: true; frozen ignored ignored visible; 1 frozen, 2 ignored
freeze the clone: 1; frozen ignored ignored frozen; 2 frozen, 2 ignored
drop it: "Node"; frozen ignored ignored; 1 frozen, 2 ignored
unfreeze: 1; visible ignored ignored; 0 frozen, 2 ignored
unfreeze again: 0; visible ignored ignored; 0 frozen, 2 ignored
gc_unignore the once frozen: null; visible visible ignored; 0 frozen, 1 ignored
become roots: [true,true,false]

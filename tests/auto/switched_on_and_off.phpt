--TEST--
Automatic mode freezes survivors, and switching it off restores those and no others
--INI--
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

$objects = [new Node(), new SplQueue(), frozen(new StorageNode()), ignored(new Node()), new ArrayObject()];
provoke_collection();
show('off', state_of(...$objects));

ini_set('gcignore.auto', '1');
$cycle = cycle();
provoke_collection();
show('on', state_of(...$objects));
show('counted as frozen', GcIgnore\status()['frozen'] >= 4);
show('a new object and a clone', state_of(new Node(), clone $objects[0]));

$probe = new Probe($cycle);
unset($cycle);
@ini_set('gcignore.auto', 'bad value');
show('after a bad value', state_of(...$objects));
ini_set('gcignore.auto', '0');
show('off again', state_of(...$objects));
show('counts', [GcIgnore\status()['frozen'], GcIgnore\status()['ignored']]);
provoke_collection();
show('a cycle that died frozen, alive', $probe->alive());

ini_set('gcignore.auto', '1');
provoke_collection();
gc_ignore($objects[0]);
GcIgnore\freeze(SplQueue::class);
ini_restore('gcignore.auto');
show('the script took over two', state_of(...$objects));

ini_set('gcignore.auto', '1');
$objects[] = new Node();
provoke_collection();
GcIgnore\unfreeze();
show('unfreeze()', state_of(...$objects));

provoke_collection();
cycle(new OnDestruct(fn () => ini_set('gcignore.auto', '0')));
provoke_collection();
show('switched off inside a collection', state_of(...$objects));
?>
--EXPECT--
off: visible visible frozen ignored visible
on: frozen frozen frozen ignored visible
counted as frozen: true
a new object and a clone: visible visible
after a bad value: frozen frozen frozen ignored visible
off again: visible visible frozen ignored visible
counts: [1,1]
a cycle that died frozen, alive: false
the script took over two: ignored frozen frozen ignored visible
unfreeze(): ignored visible visible ignored visible visible
switched off inside a collection: ignored visible visible ignored visible visible

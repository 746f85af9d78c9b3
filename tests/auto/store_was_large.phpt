--TEST--
The slots of objects that are long gone are no reason to freeze
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

for ($objects = [], $count = 0; $count < 200_000; $count++) {
    $objects[] = new stdClass();
}
$objects = null;

$kept = new Node();
provoke_collection();
show('kept', state_of($kept));
?>
--EXPECT--
kept: visible

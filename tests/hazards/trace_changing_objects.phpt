--TEST--
A full collection does not look into a built-in object that still points to values it has freed
--FILE--
<?php

require __DIR__ . '/../support/changing.inc';

meet_changing_objects(GcIgnore\collect_full(...), collects: true);
?>
--EXPECT--
heaps emptied
cache cleared
levels left
generator closed
generator thrown into
arguments filled in
fibers resumed

--TEST--
gc_ignore() is idempotent, gc_unignore() undoes it once, and both concern one object only
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$node = new Node();
$node->next = new Node();
$sibling = new Node();
show('new', gc_is_ignored($node));
show('gc_unignore() of a new object', [gc_unignore($node), gc_is_ignored($node), becomes_root($node)]);

show('gc_ignore() twice', [gc_ignore($node), gc_ignore($node), gc_is_ignored($node), becomes_root($node)]);
show('child, sibling, new instance', array_map('gc_is_ignored', [$node->next, $sibling, new Node()]));
$copy = clone $node;
show('clone', [gc_is_ignored($copy), becomes_root($copy)]);
show('unserialised copy', gc_is_ignored(unserialize(serialize($node))));

show('gc_unignore() once', [gc_unignore($node), gc_is_ignored($node), becomes_root($node)]);
show('gc_unignore() again', [gc_unignore($node), gc_is_ignored($node), becomes_root($node)]);
show('ignored anew', [gc_ignore(object: $node), gc_is_ignored(object: $node)]);

$id = spl_object_id($node);
unset($node);
$heir = new Node();
show('heir of the object id', [spl_object_id($heir) === $id, gc_is_ignored($heir)]);
?>
--EXPECT--
new: false
gc_unignore() of a new object: [null,false,true]
gc_ignore() twice: [true,true,true,false]
child, sibling, new instance: [false,false,false]
clone: [false,true]
unserialised copy: false
gc_unignore() once: [null,false,true]
gc_unignore() again: [null,false,true]
ignored anew: [true,true]
heir of the object id: [true,false]

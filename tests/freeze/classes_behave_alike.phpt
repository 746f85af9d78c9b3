--TEST--
Every admitted class behaves the same when frozen, also after a full collection has looked into it
--INI--
zend.exception_ignore_args=1
--FILE--
<?php

require __DIR__ . '/../support/classes.inc';

$compared = compare_with_stock(function (object $object) {
    GcIgnore\freeze();
    GcIgnore\collect_full();
    GcIgnore\is_frozen($object) or print('not frozen: ' . $object::class . "\n");
});
show('at least 100 classes', count($compared) >= 100);
?>
--EXPECT--
at least 100 classes: true

--TEST--
Every class of the tested extensions, and a subclass of it, is admitted and behaves the same when ignored
--INI--
zend.exception_ignore_args=1
--FILE--
<?php

require __DIR__ . '/../support/classes.inc';

$compared = compare_with_stock('ignored');
show('at least 100 classes', count($compared) >= 100);
show('not compared', array_diff([
    'Closure', 'Generator', 'Fiber', 'Exception', 'TypeError', 'DateTime', 'SubDatePeriod', 'SplObjectStorage',
    'SubSplFixedArray', 'SplQueue', 'SplMaxHeap', 'SplPriorityQueue', 'SplFileObject', 'LimitIterator',
], $compared));
?>
--EXPECT--
at least 100 classes: true
not compared: []

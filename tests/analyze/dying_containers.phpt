--TEST--
analyze() in the destructor of a value that its holder is just letting go of
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$calls = 0;
$witness = function () use (&$calls) {
    return new OnDestruct(function () use (&$calls) {
        $calls += (int) isset(GcIgnore\analyze()['scan']);
    });
};
// The values on either side of the witness are freed before and after it.
$contents = fn () => [[new Node()], new Node(), $witness(), new Node(), [new Node()]];

foreach (holders() as $hold) {
    $hold(having(new Node(), $contents()));
}
settle();

$calls = 0;
$node = having(new Node(), $contents());
$node->next = null;
$node->next = $contents();
unset($node->next);
$node->data = $contents();
array_splice($node->data, 0, 5);

$fixed = SplFixedArray::fromArray($contents());
$fixed->setSize(0);
$object = new ArrayObject($contents());
$object->exchangeArray([]);
$storage = new SplObjectStorage();
array_map(fn ($value) => $storage[new Node()] = $value, $contents());
$storage->removeAllExcept(new SplObjectStorage());
$map = new WeakMap();
$map[$node] = $contents();
unset($node);
show('calls', $calls);
?>
--EXPECT--
calls: 7

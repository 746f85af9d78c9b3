--TEST--
Ignored objects leave the root buffer and never enter it, so they start no collection
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

final class Vector3
{
    public function __construct(public float $x, public float $y, public float $z)
    {
    }
}

$count = scaled(100000, 12000);
gc_disable();
$vectors = [];
for ($index = 0; $index < $count; $index++) {
    $vectors[] = new Vector3($index, 0, 0);
}
show('stock objects are roots', roots() === $count);
for ($index = 0; $index < $count; $index++) {
    gc_ignore($vectors[$index]);
}
show('roots once ignored', roots());

gc_enable();
for ($index = 0; $index < $count; $index++) {
    touch_value($vectors[$index]);
}
show('roots after use', roots());
show('collections', gc_status()['runs']);

gc_disable();
for ($index = 0; $index < $count; $index++) {
    gc_unignore($vectors[$index]);
}
show('restored objects are roots', roots() === $count);
?>
--EXPECT--
stock objects are roots: true
roots once ignored: 0
roots after use: 0
collections: 0
restored objects are roots: true

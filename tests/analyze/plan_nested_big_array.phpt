--TEST--
The plan knows that freezing a holder spares a big array below another root array
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

class Registry
{
    public array $byKind = [];
}

$registry = new Registry();
$registry->byKind['numbers'] = range(1, 5000);
$copy = $registry->byKind;
root_only();
touch_value($registry->byKind['numbers']);
touch_value($registry);
$steps = GcIgnore\analyze()['suggestions'];
show('plan', [array_column($steps, 'class'), array_sum(array_column($steps, 'saves')) >= 5000]);
?>
--EXPECT--
plan: [["Registry"],true]

--TEST--
A lazy proxy is not read while it is being cloned, when the engine has no record of it yet
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip lazy objects came with PHP 8.4'); ?>
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

class Real extends Node
{
    public function __clone()
    {
        ini_set('gcignore.test_clock', '100');
        while (GcIgnore\step(1)) {
        }
        show('rounds', GcIgnore\status()['full_runs']);
        show('analysed', is_array(GcIgnore\analyze()));
    }
}

$proxy = (new ReflectionClass(Real::class))->newLazyProxy(fn () => new Real());
$proxy->data = 'kept';
GcIgnore\freeze();
$copy = clone $proxy;
show('data', $copy->data);
?>
--EXPECT--
rounds: 1
analysed: true
data: kept

--TEST--
analyze() reads lazy objects without initialising them
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip needs lazy objects');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$class = new ReflectionClass(Specimen::class);
$numbers = range(1, 1000);
$ghost = $class->newLazyGhost(fn () => print('initialised ' . count($numbers) . "\n"));
$proxy = $class->newLazyProxy(fn () => having(new Specimen(), print("initialised\n")));
$hidden = ignored($class->newLazyGhost(fn () => print("initialised\n")));
root_only($ghost, $proxy);
show('scan reaches into the initializer', scan() > 1000);
show('still lazy', array_map($class->isUninitializedLazyObject(...), [$ghost, $proxy, $hidden]));
show('tables', by_class('classes', 'property_tables')['Specimen']);

$busy = $class->newLazyGhost(fn () => show('in an initializer', by_class('classes')['Specimen']));
$busy->next = 1;
?>
--EXPECT--
scan reaches into the initializer: true
still lazy: [true,true,true]
tables: 0
in an initializer: 4

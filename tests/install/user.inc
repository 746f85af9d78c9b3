<?php

// What a user runs after installing. The date has its own handlers, so this needs the C++ library too.

declare(strict_types=1);

$object = new stdClass();
$object->self = $object;
$object->date = new DateTimeImmutable();
$weak = WeakReference::create($object);
$admitted = gc_ignore($object) && gc_ignore($object->date);
unset($object);
gc_collect_cycles();
$kept = $weak->get() !== null;
gc_unignore($weak->get());
gc_collect_cycles();
echo $admitted && $kept && $weak->get() === null ? 'ok' : 'gc_ignore() has no effect';

--TEST--
unfreeze() and collect_full() cope with more dead objects than the root buffer holds
--INI--
memory_limit=256M
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

final class Counted extends Node
{
    public static int $destructed = 0;

    public function __destruct()
    {
        self::$destructed++;
    }
}

// Natively enough for the engine to compress positions in the root buffer.
$count = scaled(600000, 17000);

function leave_frozen_garbage(int $count): void
{
    Counted::$destructed = 0;
    gc_disable();
    for ($index = 0; $index < $count; $index++) {
        $object = new Counted();
        $object->self = $object;
    }
    unset($object);
    show('frozen when already dead', ['all' => GcIgnore\freeze() === $count, 'roots' => roots()]);
    gc_enable();
}

// A collection in the middle of unfreeze() would change the object store under its walk.
leave_frozen_garbage($count);
show('restored', GcIgnore\unfreeze() === $count);
gc_collect_cycles();
show('destructed', Counted::$destructed === $count);

leave_frozen_garbage($count);
show('freed', GcIgnore\collect_full() === $count);
show('destructed', ['all' => Counted::$destructed === $count, 'frozen' => GcIgnore\status()['frozen']]);
?>
--EXPECT--
frozen when already dead: {"all":true,"roots":0}
restored: true
destructed: true
frozen when already dead: {"all":true,"roots":0}
freed: true
destructed: {"all":true,"frozen":0}

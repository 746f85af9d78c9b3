--TEST--
A cycle that only a temporary holds is still found after a collection at memory_limit
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=24M
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

class Document extends Node
{
    public static int $destructed = 0;

    public function __destruct()
    {
        self::$destructed++;
    }
}

function field(): string
{
    return str_repeat('n', 3 << 20) === '' ? '' : 'next';
}

// Only the last resort collects now, and it comes right after a call.
gc_disable();
$model = cycle(new Document());
$model->data = str_repeat('x', 3 << 20);
$text = serialize($model);
$uses = [
    'a result' => fn () => unserialize($text)->next,
    'an earlier operand' => fn () => unserialize($text)->{field()},
    'an argument' => fn () => spl_object_id(unserialize($text)),
    'an argument of a call that allocates' => fn () => serialize(unserialize($text)) === '',
];
foreach ($uses as $name => $use) {
    Document::$destructed = 0;
    $runs = gc_status()['runs'];
    for ($index = 0; $index < 20; $index++) {
        $use();
    }
    $collected = gc_status()['runs'] > $runs;
    gc_collect_cycles();
    show($name, [$collected, Document::$destructed]);
}
?>
--EXPECT--
a result: [true,20]
an earlier operand: [true,20]
an argument: [true,20]
an argument of a call that allocates: [true,20]

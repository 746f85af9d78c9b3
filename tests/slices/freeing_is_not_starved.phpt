--TEST--
A full collection gets to free its candidates, although memory grows by a whole goal between any two roots
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.pause_ms=0.001
gcignore.full_interval=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$node = cycle();
gc_collect_cycles();
show('frozen', GcIgnore\is_frozen($node));
$node->data = new class {
    public function __destruct()
    {
        $GLOBALS['freed'] = true;
    }
};
$freed = false;
unset($node);

for ($kept = []; !$freed && count($kept) < 64; $kept[] = str_repeat('x', 1 << 20)) {
    $garbage = new stdClass();
    $garbage->self = $garbage;
}
show('freed', $freed);
?>
--EXPECT--
frozen: true
freed: true

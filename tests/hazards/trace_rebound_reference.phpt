--TEST--
A collection may free the reference that a variable is just letting go of, before a full one reads variables
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

// Returns a reference whose only other holder is a dead cycle.
function &doomed_reference(): Node
{
    provoke_collection();
    gc_collect_cycles();
    $dead = new Node();
    $dead->self = $dead;
    $dead->data = new Node();
    return $dead->data;
}

// The next root starts a collection.
function fill_root_buffer(): void
{
    for ($status = gc_status(); $status['roots'] < $status['threshold'] - 1; $status = gc_status()) {
        $GLOBALS['filling'][] = $node = new Node();
        $node = null;
    }
    // That one will be full.
    ini_set('gcignore.test_clock', ini_get('gcignore.test_clock') + 100);
}

$numbers = [1];
$ways = [
    'foreach' => function () use (&$numbers) {
        $variable = &doomed_reference();
        fill_root_buffer();
        foreach ($numbers as &$variable) {
        }
    },
    'static' => function () {
        $variable = &doomed_reference();
        fill_root_buffer();
        static $variable;
    },
    'extract()' => function () {
        $source = ['variable' => 1];
        $variable = &doomed_reference();
        fill_root_buffer();
        extract($source, EXTR_REFS);
    },
];
foreach ($ways as $name => $way) {
    $way();
    echo "$name\n";
}
?>
--EXPECT--
foreach
static
extract()

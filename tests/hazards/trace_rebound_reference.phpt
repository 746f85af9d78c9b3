--TEST--
A collection may free the reference that a variable is just letting go of, before a full one reads variables
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

// Returns a reference whose only other holder is a dead cycle.
function &doomed_reference(array &$kept): Node
{
    provoke_collection();
    gc_collect_cycles();
    // More open files make a full collection due.
    foreach ([1, 2, ...get_resources()] as $_) {
        $kept[] = fopen('php://memory', 'r');
    }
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
}

$kept = [];
$numbers = [1];
$ways = [
    'foreach' => function () use (&$kept, &$numbers) {
        $variable = &doomed_reference($kept);
        fill_root_buffer();
        foreach ($numbers as &$variable) {
        }
    },
    'static' => function () use (&$kept) {
        $variable = &doomed_reference($kept);
        fill_root_buffer();
        static $variable;
    },
    'extract()' => function () use (&$kept) {
        $source = ['variable' => 1];
        $variable = &doomed_reference($kept);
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

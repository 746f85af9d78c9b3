--TEST--
A full root buffer in an opcode that is letting go of a reference starts no trace until the opcode has ended
--DESCRIPTION--
The collection frees the reference's last other holder, while the variable still points to the reference.
--INI--
gcignore.auto_stress=1
gcignore.growth=1000
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

// Returns a reference whose only other holder is a dead cycle. The next root overflows the buffer.
function &doomed_reference(): Node
{
    // This also lowers the threshold, which the last way has raised.
    ini_set('gcignore.auto', '0');
    gc_status()['threshold'] > 2 * ROOTS_PER_COLLECTION and provoke_collection();
    gc_collect_cycles();
    // Otherwise the pacer would empty the buffer before it is full.
    gc_disable();
    ini_set('gcignore.auto', '1');
    make_round_due();
    $dead = new Node();
    $dead->self = $dead;
    $dead->data = new Node();
    return $dead->data;
}

function doomed_slots(): array
{
    $slots['slot'] = &doomed_reference();
    return $slots;
}

function fill_root_buffer(): void
{
    for ($left = gc_status()['threshold'] - roots(); $left > 0; $left--) {
        $garbage = new Node();
        $garbage->self = $garbage;
    }
    $garbage = null;
    $GLOBALS['runs'] = full_runs();
    gc_enable();
}

// Proves that the opcode between two calls asked for the collection.
function note_runs(): void
{
    $GLOBALS['seen'][] = full_runs() - $GLOBALS['runs'];
}

$kept = frozen(new StorageNode());
$ways = [
    '$a = &$b' => function () {
        $variable = &doomed_reference();
        fill_root_buffer();
        note_runs();
        $variable = &$other;
        note_runs();
    },
    '$a->b = &$c' => function () {
        $holder = new Node();
        $holder->data = &doomed_reference();
        fill_root_buffer();
        note_runs();
        $holder->data = &$other;
        note_runs();
    },
    'foreach' => function () {
        $numbers = [1];
        $variable = &doomed_reference();
        fill_root_buffer();
        note_runs();
        foreach ($numbers as &$variable) {
            note_runs();
        }
    },
    'static' => function () {
        $variable = &doomed_reference();
        fill_root_buffer();
        note_runs();
        static $variable;
        note_runs();
    },
    'extract()' => function () {
        $source = ['variable' => 1];
        $source['variable']++;
        $variable = &doomed_reference();
        fill_root_buffer();
        note_runs();
        extract($source, EXTR_REFS);
        note_runs();
    },
    'ArrayObject' => function () {
        $holder = new ArrayObject(doomed_slots());
        fill_root_buffer();
        note_runs();
        $holder['slot'] = null;
        note_runs();
    },
];
foreach ($ways as $name => $way) {
    $seen = [];
    $way();
    show("$name, full collections before and after", $seen);
}
?>
--EXPECT--
$a = &$b, full collections before and after: [0,1]
$a->b = &$c, full collections before and after: [0,1]
foreach, full collections before and after: [0,1]
static, full collections before and after: [0,1]
extract(), full collections before and after: [0,1]
ArrayObject, full collections before and after: [0,1]

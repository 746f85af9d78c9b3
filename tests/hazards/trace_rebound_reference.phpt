--TEST--
A full root buffer in an opcode that is letting go of a reference starts no trace until the opcode has ended
--DESCRIPTION--
The collection frees the reference's last other holder, while the variable still points to the reference. A pause
that traces counts as a full one. That of extract() is the poll after it, apart from the young one inside it.
--INI--
gcignore.auto_stress=1
gcignore.growth=1000
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

// No call inside __toString() is a safe point, so the trace that is due still has to begin after this.
final class Enabler
{
    // The first overflow would be passed over in the hope of a safe point.
    public function __toString(): string
    {
        gc_enable();
        cycle();
        return '';
    }
}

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

function fill_root_buffer(): void
{
    static $enabler = new Enabler();
    touch_value($enabler);
    for ($left = gc_status()['threshold'] - 1 - roots(); $left > 0; $left--) {
        $garbage = new Node();
        $garbage->self = $garbage;
    }
    $garbage = null;
    $GLOBALS['runs'] = runs();
    $text = (string) $enabler;
}

function runs(): array
{
    return [GcIgnore\status()['young_runs'], full_runs()];
}

// Proves that the opcode between two calls asked for the collection.
function note_runs(): void
{
    $GLOBALS['seen'][] = (runs()[0] - $GLOBALS['runs'][0]) . ' young, ' . (runs()[1] - $GLOBALS['runs'][1]) . ' full';
}

$kept = frozen(new StorageNode());
$ways = [
    'a plain assignment, which is safe' => function () {
        doomed_reference();
        $variable = new Node();
        $other = $variable;
        fill_root_buffer();
        note_runs();
        $variable = null;
        note_runs();
    },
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
        // Neither may be a root: PHP's own collector would count the slot that is being emptied.
        $holder = @new ArrayObject($wrapped = new stdClass());
        $wrapped->slot = &doomed_reference();
        fill_root_buffer();
        note_runs();
        $holder['slot'] = null;
        note_runs();
    },
];
foreach ($ways as $name => $way) {
    $seen = [];
    $way();
    show("$name, before and after", $seen);
}
?>
--EXPECT--
a plain assignment, which is safe, before and after: ["0 young, 0 full","0 young, 1 full"]
$a = &$b, before and after: ["0 young, 0 full","1 young, 0 full"]
$a->b = &$c, before and after: ["0 young, 0 full","1 young, 0 full"]
foreach, before and after: ["0 young, 0 full","1 young, 0 full"]
static, before and after: ["0 young, 0 full","1 young, 0 full"]
extract(), before and after: ["0 young, 0 full","1 young, 1 full"]
ArrayObject, before and after: ["0 young, 0 full","1 young, 0 full"]

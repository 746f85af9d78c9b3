--TEST--
Growth of memory, or less of it near memory_limit, calls for a full collection that spares ignored cycles
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.growth=50
gcignore.pause_ms=0
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function after_growing(int $megabytes): array
{
    $probe = bury_frozen(null);
    GcIgnore\freeze(Probe::class);
    $before = GcIgnore\status()['full_reasons'];
    $GLOBALS['kept'][] = str_repeat('x', $megabytes * MEGABYTE);
    provoke_collection();
    $reasons = array_keys(array_diff_assoc(GcIgnore\status()['full_reasons'], $before));
    return ['reasons' => $reasons, 'freed' => !$probe->alive()];
}

$ignored = new Probe(ignored(cycle()));
$kept = [str_repeat('x', 20 * MEGABYTE)];
after_growing(0);
show('at rest', after_growing(0));
show('by a fifth', after_growing(4));
show('by over a half', after_growing(8));
ini_set('memory_limit', '46M');
show('by a fifth, near the limit', after_growing(7));
show('ignored cycle kept', $ignored->alive());
?>
--EXPECT--
at rest: {"reasons":[],"freed":false}
by a fifth: {"reasons":[],"freed":false}
by over a half: {"reasons":["growth"],"freed":true}
by a fifth, near the limit: {"reasons":["memory_limit"],"freed":true}
ignored cycle kept: true

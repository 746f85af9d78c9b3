--TEST--
A big array that only a foreach, a closure or an ArrayObject holds is skipped too, and stays whole
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_get_usage()'); ?>
--INI--
gcignore.auto=1
gcignore.pause_ms=500
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

function table(int $rows): array
{
    return array_map(fn (int $id) => ['id' => $id], range(1, $rows));
}

// Each table is large enough to bring a new look at the variables.
function skipped(): array
{
    provoke_collection();
    provoke_collection();
    return array_column(array_filter(GcIgnore\analyze()['arrays'], fn (array $row) => $row['skipped']), 'path');
}

function loop(): void
{
    $sum = 0;
    foreach (table(20_000) as $row) {
        $row['id'] === 2 && show('foreach', skipped());
        $sum += $row['id'];
    }
    show('sum', $sum);
}

function wrapped(): void
{
    $wrapper = new ArrayObject(table(50_000));
    show('ArrayObject', count(skipped()));
    show('sum', array_sum(array_column((array) $wrapper, 'id')));
}

function closed(): void
{
    $closure = (fn (array $rows) => fn () => $rows)(table(120_000));
    show('closure', count(skipped()));
    show('sum', array_sum(array_column($closure(), 'id')) === 60_000 * 120_001);
}

loop();
wrapped();
closed();
?>
--EXPECT--
foreach: ["loop()::(foreach)"]
sum: 200010000
ArrayObject: 1
sum: 1250025000
closure: 1
sum: true

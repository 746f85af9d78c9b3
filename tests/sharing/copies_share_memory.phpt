--TEST--
Copies of hidden objects with only dynamic properties take the memory that copies of visible ones do
--SKIPIF--
<?php memory_get_usage() > 0 or die('skip needs memory_get_usage()'); ?>
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/sharing.inc';

const ROWS = 100;

// The object store grows now, and not while memory is measured.
array_map(fn () => new stdClass(), range(1, 10 * ROWS));

$cases = [];
$kinds = ['row' => fn () => json_decode('{"id": 1, "name": "x"}'), 'empty' => fn () => new Bag()];
$readers = ['JSON' => 'json_encode', 'serialize()' => 'serialize', 'export' => fn ($row) => var_export($row, true)];
foreach ($kinds as $kind => $make) {
    foreach (copiers() + $readers as $way => $copy) {
        $cases["$kind, $way"] = function (Closure $hide) use ($make, $copy) {
            $rows = array_map($make, range(1, ROWS));
            $hide($rows);
            return intdiv(memory_kept_by(fn () => array_map($copy, $rows)), 8 * ROWS);
        };
    }
}
compare_with_visible($cases);
?>
--EXPECT--
differences when ignored: []
differences when frozen: []
differences when frozen automatically: []

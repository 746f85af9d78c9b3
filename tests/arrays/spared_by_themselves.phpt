--TEST--
In automatic mode, the collections that short-lived cycles cause come to skip the big array that each cycle has a copy of
--INI--
gcignore.auto=1
--FILE--
<?php

require __DIR__ . '/../support/spared_arrays.inc';

function serve(): int
{
    $settings = array_map(fn (int $id) => ['id' => $id], range(1, scaled(20_000, 5000)));
    for ($batch = 0; $batch < 500 && GcIgnore\status()['arrays_skipped'] < 3; $batch++) {
        for ($count = 0; $count < 1000; $count++) {
            bury($settings);
        }
    }
    return array_sum(array_column($settings, 'id')) - count($settings) * (count($settings) + 1) / 2;
}

show('rows lost', serve());
show('skipped', GcIgnore\status()['arrays_skipped'] >= 3);
?>
--EXPECT--
rows lost: 0
skipped: true

--TEST--
The schedule's settings take numbers as people write them; a bad value gets a warning that says what is wanted
--INI--
gcignore.overdraft=50%
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$never = ['-1', 'soon', 'on', '1 2', '1..2', '1e', '1e10', 'INF', 'NAN', '0x10', '2M', "2\0"];
$values = [
    'gcignore.pause_ms' => [['0', 'off', '', '0.5', '0,5', '.5', '1.0E-5', ' 3 ms ', '3MS'], ['2s', 'ms', ...$never]],
    'gcignore.full_interval' => [['0', 'off', '', '0.25', '30s', ' 30 s ', '1e3'], ['30ms', '5min', 's', ...$never]],
    'gcignore.big_array' => [['1', ' 5000 ', '1e3'], ['0', '', 'off', '1.5', ...$never]],
    'gcignore.test_clock' => [['0', '1.5', '7s', ''], ['off', ...$never]],
];
show('defaults', array_map('ini_get', array_keys($values)));
foreach ($values as $name => [$good, $bad]) {
    $mishandled = [];
    foreach ([...$good, ...$bad] as $value) {
        error_clear_last();
        $old = ini_get($name);
        $outcome = [@ini_set($name, $value), ini_get($name), error_get_last()['type'] ?? null];
        if ($outcome !== (in_array($value, $good, true) ? [$old, $value, null] : [false, $old, E_WARNING])) {
            $mishandled[] = $value;
        }
    }
    show("$name mishandles", $mishandled);
    @ini_set($name, 'soon');
    echo error_get_last()['message'], "\n";
}
show('a script sets gcignore.overdraft', [ini_set('gcignore.overdraft', '100'), ini_get('gcignore.overdraft')]);
?>
--EXPECT--
defaults: ["2","60","1024",""]
gcignore.pause_ms mishandles: []
gcignore.pause_ms must be a number of milliseconds, or 0 for whole pauses, not "soon"
gcignore.full_interval mishandles: []
gcignore.full_interval must be a number of seconds, or 0 for none, not "soon"
gcignore.big_array mishandles: []
gcignore.big_array must be a whole number of elements, from 1, not "soon"
gcignore.test_clock mishandles: []
gcignore.test_clock must be empty or a number of seconds, not "soon"
a script sets gcignore.overdraft: [false,"50%"]

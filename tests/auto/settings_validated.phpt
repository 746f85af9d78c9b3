--TEST--
The settings change at run time; a bad value gets a warning and the old one stays
--INI--
gcignore.growth=40%
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

show('at the start', array_map('ini_get', ['gcignore.auto', 'gcignore.growth', 'gcignore.explicit_full']));

$switch = [['1', '0', 'On', 'off', 'yes', 'no', 'true', 'false', ''], ['2', '-1', 'maybe', 'on,off', "1\0"]];
$values = [
    'gcignore.auto' => $switch,
    'gcignore.explicit_full' => $switch,
    'gcignore.growth' => [
        ['1', '1000', '30%', ' 25 % ', '30'],
        ['0', '1001', '-5', '', '%', '30%%', '1.5', '1e2', '30M', 'thirty', '4294967326', "30\0"],
    ],
];
foreach ($values as $name => [$good, $bad]) {
    $mishandled = [];
    foreach ([...$good, ...$bad] as $value) {
        $warnings = [];
        set_error_handler(function (int $level, string $message) use (&$warnings, $name) {
            $warnings[] = $level === E_WARNING && str_contains($message, $name);
        });
        $old = ini_get($name);
        $outcome = [ini_set($name, $value), ini_get($name), $warnings];
        if ($outcome !== (in_array($value, $good, true) ? [$old, $value, []] : [false, $old, [true]])) {
            $mishandled[] = $value;
        }
    }
    show("$name mishandles", $mishandled);
}
?>
--EXPECT--
at the start: ["0","40%","1"]
gcignore.auto mishandles: []
gcignore.explicit_full mishandles: []
gcignore.growth mishandles: []

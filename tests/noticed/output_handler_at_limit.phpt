--TEST--
Nothing is traced or collected in an output handler that runs inside the allocation that failed
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
?>
--INI--
gcignore.auto=1
memory_limit=64M
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

prepare_pressure();
$reserve = str_repeat('x', 30 << 20);
ob_start(function () {
    $GLOBALS['reserve'] = null;
    $GLOBALS['collections'] = collections_under_pressure();
    return '';
});
register_shutdown_function(fn () => show('collections in the handler', $GLOBALS['collections']));
$rows = range(1, 1 << 20);
$rows['key'] = 1;
?>
--EXPECTF--
%AFatal error: Allowed memory size of 67108864 bytes exhausted %A
collections in the handler: 0

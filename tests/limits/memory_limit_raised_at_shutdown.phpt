--TEST--
A shutdown function can read the limit from the error's text and raise it by a little, as frameworks do
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
memory_limit=16M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

register_shutdown_function(function () {
    sscanf(error_get_last()['message'], 'Allowed memory size of %d bytes', $limit);
    show('raised from', ini_set('memory_limit', (string) ($limit + 5 * MEGABYTE)));
    $page = str_repeat('x', 3 * MEGABYTE);
    show('error page', strlen($page));
    leak();
});
$kept = str_repeat('x', 24 * MEGABYTE);
touch_value(null);
?>
--EXPECTF--
Fatal error: Allowed memory size of 16777216 bytes exhausted (tried to allocate %d bytes) in %A
raised from: 16M
error page: 3145728

Fatal error: Allowed memory size of 22020096 bytes exhausted (tried to allocate %d bytes) in %A

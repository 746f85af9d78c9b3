--TEST--
Garbage cycles keep at most twice as many files open as in stock PHP, or the 32 more that any goal allows
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die('skip too slow under a memory checker');
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_piles_up_at_most_twice([
    'files_kept_briefly',
    'files_kept_long',
    'files_opened_rarely',
    'files_beside_open_ones',
    'file_objects',
    'files_without_young_garbage',
], leastRoom: 32);
?>
--EXPECT--
files_kept_briefly, natural: ok
files_kept_briefly, stress: ok
files_kept_long, natural: ok
files_kept_long, stress: ok
files_opened_rarely, natural: ok
files_opened_rarely, stress: ok
files_beside_open_ones, natural: ok
files_beside_open_ones, stress: ok
file_objects, natural: ok
file_objects, stress: ok
files_without_young_garbage, natural: ok
files_without_young_garbage, stress: ok

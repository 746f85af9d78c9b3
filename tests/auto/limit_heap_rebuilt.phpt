--TEST--
A heap that is dropped and rebuilt fits in 15% more than stock PHP needs
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_fits_where_stock_does(
    'dropped_and_rebuilt',
    'strings_dropped_and_rebuilt',
);
?>
--EXPECT--
dropped_and_rebuilt, natural: ok
dropped_and_rebuilt, stress: ok
strings_dropped_and_rebuilt, natural: ok
strings_dropped_and_rebuilt, stress: ok

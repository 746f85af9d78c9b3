--TEST--
gc_collect_cycles() makes room for a big allocation, as in stock PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_fits_where_stock_does(
    'collected_before_big_allocation',
);
?>
--EXPECT--
collected_before_big_allocation, natural: ok
collected_before_big_allocation, stress: ok

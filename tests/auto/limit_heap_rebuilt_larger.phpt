--TEST--
A heap that is dropped and rebuilt from larger objects fits in 15% more than stock PHP needs
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_fits_where_stock_does(
    'rebuilt_from_larger_objects',
    'rebuilt_in_long_strides',
);
?>
--EXPECT--
rebuilt_from_larger_objects, natural: ok
rebuilt_from_larger_objects, stress: ok
rebuilt_in_long_strides, natural: ok
rebuilt_in_long_strides, stress: ok

--TEST--
A heap that is replaced piece by piece fits in 15% more than stock PHP needs
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_fits_where_stock_does(
    'replaced_piece_by_piece',
    'strings_replaced_piece_by_piece',
    'replaced_without_young_garbage',
);
?>
--EXPECT--
replaced_piece_by_piece, natural: ok
replaced_piece_by_piece, stress: ok
strings_replaced_piece_by_piece, natural: ok
strings_replaced_piece_by_piece, stress: ok
replaced_without_young_garbage, natural: ok
replaced_without_young_garbage, stress: ok

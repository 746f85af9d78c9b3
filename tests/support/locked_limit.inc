<?php

// A request that fits its memory_limit of 32 MB only with an overdraft.

require __DIR__ . '/common.inc';

ini_set('gcignore.auto', '1');
$document = cycle();
$document->data = str_repeat('x', 20 << 20);
for ($turn = 0; $turn < 100; $turn++) {
    md5("$turn");
}
$document = null;
$export = str_repeat('x', 20 << 20);
echo md5('') === '' ? '' : 'survived';

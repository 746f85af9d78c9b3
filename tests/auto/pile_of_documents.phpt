--TEST--
Garbage cycles keep at most twice as many DOMDocuments as in stock PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die('skip too slow under a memory checker');
dom_options() !== null or die('skip needs dom');
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

check_piles_up_at_most_twice([
    'documents_kept_briefly',
    'documents_kept_long',
    'documents_opened_rarely',
], dom_options());
?>
--EXPECT--
documents_kept_briefly, natural: ok
documents_kept_briefly, stress: ok
documents_kept_long, natural: ok
documents_kept_long, stress: ok
documents_opened_rarely, natural: ok
documents_opened_rarely, stress: ok

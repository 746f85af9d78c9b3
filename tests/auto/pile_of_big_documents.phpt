--TEST--
Garbage cycles with big DOMDocuments at most double the resident size of stock PHP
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
    'big_documents_beside_live_nodes',
], dom_options());
?>
--EXPECT--
big_documents_beside_live_nodes, natural: ok
big_documents_beside_live_nodes, stress: ok

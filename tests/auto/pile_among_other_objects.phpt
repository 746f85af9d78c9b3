--TEST--
Live objects of other classes do not let more DOMDocuments pile up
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
    'documents_beside_live_nodes',
], dom_options());
?>
--EXPECT--
documents_beside_live_nodes, natural: ok
documents_beside_live_nodes, stress: ok

--TEST--
php-cgi -T: each request has a report of its own, and an unwritable path warns once
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$script = program('Game\tick(Game\populated()); echo "served\n";');
echo run_requests(3, $script, php_options(['gcignore.report' => 'report']));
show('reports of one collection', substr_count(file_get_contents('report'), 'collections: 1;'));

$output = run_requests(3, $script, php_options(['gcignore.report' => 'missing/report']));
show('warnings and requests', [substr_count($output, 'cannot write'), substr_count($output, 'served')]);
?>
--EXPECT--
served
served
served
reports of one collection: 3
warnings and requests: [1,3]

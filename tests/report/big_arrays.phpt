--TEST--
The report names big arrays by their path
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
echo section('Big arrays', report_of('
    class Geo { public static $table; }
    Geo::$table = range(1, 5000);
    Game\play(Game\populated());
'));
?>
--EXPECT--
Big arrays in that sample
     elements  path
        5,000  Geo::$table

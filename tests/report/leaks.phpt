--TEST--
The report lists what hiding has leaked, however the script ends
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$leak = 'gc_ignore(Game\populated());';
echo section('Hidden garbage', report_of($leak));
echo section('Hidden garbage', report_of("$leak exit();"));
echo section('Hidden garbage', report_of("$leak GcIgnore\collect_full();"));
echo section('Hidden garbage', report_of('$world = Game\populated(); GcIgnore\freeze();'));
echo section('Hidden garbage', report_of("$leak eval('namespace Game; class World {}');"));
?>
--EXPECTF--
Hidden garbage at exit, which GcIgnore\collect_full() would free
        bytes      objects  class
%w%d,000        1,000  Game\Entity, kept by hidden Game\World
%w%d            1  Game\World, kept by hidden Game\World
    These include what the program let go of only as it ended.
Hidden garbage at exit, which GcIgnore\collect_full() would free
        bytes      objects  class
%w%d,000        1,000  Game\Entity, kept by hidden Game\World
%w%d            1  Game\World, kept by hidden Game\World
    These include what the program let go of only as it ended.
Hidden garbage at exit: none
Hidden garbage at exit: none
Hidden garbage at exit: not checked, after an error or in a collection

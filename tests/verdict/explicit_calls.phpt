--TEST--
Calls of gc_collect_cycles() that scan live values get gcignore.explicit_full=0
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
echo verdict_of('Game\play($world = Game\populated());');
?>
--EXPECTF--
Verdict: The program's %s calls of gc_collect_cycles() take %d% of the run, and scan live values again and again. %s
    Try:   gcignore.auto=1 gcignore.explicit_full=0
    Saves: about %d% of the run%S
    Where: in php.ini, or after -d on the command line

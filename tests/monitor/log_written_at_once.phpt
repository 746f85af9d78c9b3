--TEST--
A line is in the file when its pause ends, also after rotation; a script cannot move the log
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (PHP_OS_FAMILY === 'Windows') {
    die('skip not for Windows');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
echo run_logging('
    GcIgnore\collect_full();
    show("lines", count(file("log")));
    rename("log", "log.1");
    show("ini_set", ini_set("gcignore.log", "elsewhere"));
    $directory = getcwd();
    chdir("..");
    GcIgnore\collect_full();
    GcIgnore\collect_full();
    show("old and new", [count(file("$directory/log.1")), count(file("$directory/log"))]);
');
?>
--EXPECT--
lines: 1
ini_set: false
old and new: [1,2]

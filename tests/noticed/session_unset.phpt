--TEST--
No collection comes while session_unset() runs a slow destructor
--EXTENSIONS--
session
--INI--
gcignore.auto=1
memory_limit=-1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

prepare_pressure();
session_save_path(sys_get_temp_dir());
session_start();
$_SESSION['first'] = new Node();
$_SESSION['first']->data = [new Node()];
$_SESSION['second'] = new OnDestruct(fn () => $GLOBALS['collections'] = collections_under_pressure());
touch_value($_SESSION);
session_unset();
session_destroy();
show('in the destructor', $collections);
show('collects elsewhere', collections_under_pressure() > 0);
?>
--EXPECT--
in the destructor: 0
collects elsewhere: true

--TEST--
Nothing reads $_SESSION through an alias while session_unset() frees its values
--EXTENSIONS--
session
--INI--
session.use_cookies=0
session.cache_limiter=
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

session_save_path(sys_get_temp_dir());
session_start();
$holder = new Node();
$holder->data = &$_SESSION;
$alias = &$_SESSION;

foreach ([GcIgnore\collect_full(...), GcIgnore\freeze(...), GcIgnore\analyze(...)] as $reader) {
    $_SESSION['freed first'] = [new Node()];
    $_SESSION['reads'] = new OnDestruct(fn () => [new Node(), $reader()]);
    gc_collect_cycles();
    GcIgnore\freeze();
    session_unset();
}
session_destroy();
show('left', $holder->data);
?>
--EXPECT--
left: []

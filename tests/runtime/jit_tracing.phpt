--TEST--
Code from opcache's tracing JIT treats ignored objects as the interpreter does
--EXTENSIONS--
opcache
--INI--
opcache.enable=1
opcache.enable_cli=1
opcache.file_update_protection=0
opcache.jit=tracing
opcache.jit_buffer_size=16M
--SKIPIF--
<?php
if (ini_get('opcache.jit') === false) {
    die('skip this opcache was built without the JIT');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/hot_loop.inc';

run_hot_loop();
?>
--EXPECT--
JIT: true
after touch_value(): {"sum":1200,"rooted":true}
after gc_ignore(): {"sum":1800,"rooted":false}
after gc_unignore(): {"sum":2400,"rooted":true}
after gc_ignore(): {"sum":3000,"rooted":false}
freed while ignored: 0
freed once restored: 600

--TEST--
FFI::free() may replace the handlers of an ignored object
--EXTENSIONS--
ffi
--INI--
ffi.enable=1
gcignore.trusted_extensions=ffi
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$data = FFI::cdef()->new('int[4]', false);
show('ignored', gc_ignore($data));
$data[0] = 7;
show('content', $data[0]);
FFI::free($data);
show('ignored after FFI::free()', gc_is_ignored($data));

foreach (['gc_unignore', 'gc_ignore', 'gc_unignore'] as $call) {
    $call($data);
    bury($data);
    gc_collect_cycles();
    try {
        $data[0];
    } catch (FFI\Exception $exception) {
        show("after $call()", $exception->getMessage());
    }
}
$probe = new Probe($data);
unset($data, $exception);
show('alive', $probe->alive());
?>
--EXPECT--
ignored: true
content: 7
ignored after FFI::free(): false
after gc_unignore(): Use after free()
after gc_ignore(): Use after free()
after gc_unignore(): Use after free()
alive: false

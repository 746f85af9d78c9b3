--TEST--
An object that takes the handle of one that FFI::free() restored is not taken for hidden by a sweep
--EXTENSIONS--
ffi
--INI--
ffi.enable=1
gcignore.trusted_extensions=ffi
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

$hidden = ignored(new Node());
$ffi = FFI::cdef();
$data = ignored($ffi->new('int[4]', false));
$handle = spl_object_id($data);
FFI::free($data);
unset($data);
$heir = new Loud('heir');
show('same handle', spl_object_id($heir) === $handle);
$array = $heir->data = [$heir];
unset($heir);
gc_collect_cycles();
unset($array);
run_round(1.0);
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
same handle: true
heir destructed
end

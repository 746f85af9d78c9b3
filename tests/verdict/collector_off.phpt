--TEST--
With the collector off, the verdict says so, and how much is garbage
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip needs PHP's allocator");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
$code = POSTS . 'for ($count = 0; $count < 2000; $count++) { drop_post(); }';
echo verdict_of("gc_disable(); $code");
echo verdict_of('gc_disable(); $kept = str_repeat("x", 20_000_000);');
?>
--EXPECTF--
Verdict: The collector is off, and %r(19\.\d|20\.0)%r MiB of the %f MiB in use is garbage. The cycles are made by Post, Author.
    Try:   gc_enable(); with gcignore.auto=1
    Saves: up to %r[789]\d%r% of the run's memory
    Where: the call in place of gc_disable(), or at the top of the script; the setting in php.ini, or after -d on the command line
Verdict: $kept holds %f MiB (%d%). No collector can free that. The collector is off, and only 0.0 KiB of the %f MiB in use is garbage.
    Try:   holding less in $kept
    Saves: up to %f MiB
    Where: %s

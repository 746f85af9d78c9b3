--TEST--
The verdict tells a live leak from garbage, compiled code and unused chunks
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without(module_path());
has_php_allocator() or die("skip needs PHP's allocator");
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

function show_verdict(string $code, string $limit = '24M'): void
{
    echo strstr(verdict_of("gc_enable(); $code", ['memory_limit' => $limit]), '    Saves', true);
}

enter_scratch_directory();
show_verdict('
    class App { public $self; public $kept = []; }
    function main() {
        $app = new App();
        for ($app->self = $app;;) { $app->kept[] = str_repeat("x", 1000) . mt_rand(); }
    }
    main();
');
show_verdict('while (true) { $rule = eval("return static fn (int \$a) => \$a + 1;"); $rule(1); }');
show_verdict('for ($kept = [];;) { $kept[] = str_repeat("x", 1_100_000); }');
show_verdict('
    class Cache { public static $pages = []; }
    while (count(Cache::$pages) < 6000) { Cache::$pages[] = str_repeat("x", 4000); }
', '64M');
show_verdict('
    for ($rows = []; count($rows) < 300_000;) { $rows[] = str_repeat("x", 200); }
    $rows = null;
    echo GcIgnore\report(), "\n";
', '256M');
?>
--EXPECTF--
Verdict: The program died at memory_limit, and only 0.0 KiB of %s is garbage. The rest is alive, so no collector can help. main()::$app -> App::$kept holds %f MiB (%d%).
    Try:   holding less in main()::$app -> App::$kept, or a higher memory_limit
Verdict: The program died at memory_limit, %s Most of the memory is compiled code, %s
    Try:   compiling each piece of code once
Verdict: The program died at memory_limit, %s The allocator's chunks have %s of unused space, %s $kept holds %s
    Try:   a higher memory_limit, or values that fill the chunks better
Verdict: Cache::$pages holds %f MiB (%d%). No collector can free that.
    Try:   holding less in Cache::$pages
Verdict: The allocator's chunks have %s of unused space, %s
    Try:   gc_mem_caches();

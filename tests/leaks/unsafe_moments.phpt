--TEST--
No survey reads a container that is being emptied
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
!PHP_DEBUG or die('skip a debug build aborts by itself when it empties a shared cache');
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
// A string of this size has pages of its own, so to read it after it is freed is a crash.
$common = <<<'PHP'
    function huge() { return str_repeat('x', 3 << 20); }
    function work()
    {
        static $kept = [];
        leak_to(20, function () use (&$kept) { $kept[] = str_repeat('k', 100_000); });
    }
    function empty_shared_cache(Closure $make)
    {
        $iterator = new CachingIterator(new EmptyIterator(), CachingIterator::FULL_CACHE);
        [$iterator['first'], $iterator['second']] = [huge(), $make()];
        $GLOBALS["cache"] = $iterator->getCache();
        $iterator->rewind();
    }
    PHP;
$programs['in a stream filter'] = <<<'PHP'
    class Filter extends php_user_filter
    {
        public function filter($in, $out, &$consumed, $closing): int { $closing && work(); return PSFS_PASS_ON; }
    }
    stream_filter_register('slow', 'Filter');
    empty_shared_cache(function () {
        stream_filter_append($stream = fopen('php://memory', 'w'), 'slow', STREAM_FILTER_WRITE);
        return $stream;
    });
    PHP;
$programs['far below a destructor'] = <<<'PHP'
    function descend($depth) { $depth > 0 ? descend($depth - 1) : work(); }
    class Deep { public function __destruct() { descend(600); } }
    empty_shared_cache(fn () => new Deep());
    PHP;
$programs['in a warning of a heap'] = <<<'PHP'
    $heap = new SplMinHeap();
    @array_map($heap->insert(...), [huge(), [new stdClass()], [0], [0]]);
    set_error_handler(fn () => work());
    foreach ($heap as $item) {
        unset($item);
    }
    PHP;
foreach ($programs as $name => $program) {
    echo "$name: ";
    growing_events("$common $program echo \"done\\n\";");
}
?>
--EXPECT--
in a stream filter: done
far below a destructor: done
in a warning of a heap: done

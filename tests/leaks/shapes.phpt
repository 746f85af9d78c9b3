--TEST--
Leaks of many shapes are named, where they pile up, before three quarters of the limit
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
PHP_DEBUG and die('skip a debug build copies the growing string and so passes the limit');
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
$classes = '
    class App { public array $kept = []; public array $links = []; public $text = ""; public $next; }
    class Link { public array $listeners = []; }
    class Memo { public static array $seen = []; }
    class Kernel { public array $parts; public function onError() {} }
    function payload() { return str_repeat("x", mt_rand(3000, 3001)); }
    $app = new App();
    $app->links = array_map(fn () => new Link(), range(1, 200));
    $storage = new SplObjectStorage();
    $queue = new SplQueue();
';
$jobs = [
    'closures' => '$text = payload(); $app->kept[] = fn () => $text;',
    'a string' => '$app->text .= payload();',
    'short lists' => '$app->links[$n % 200]->listeners["close"][] = payload();',
    'keys' => 'Memo::$seen[payload() . $n] = true;',
    'a static variable' => 'static $all = []; $all[] = range(0, 100);',
    'handlers' => '$k = new Kernel(); $k->parts = [$k, payload()]; set_error_handler([$k, "onError"]);',
    'a chain' => '$node = new App(); $node->text = payload(); $node->next = $app->next; $app->next = $node;',
    'a storage' => '$GLOBALS["storage"][new Link()] = payload();',
    'a queue' => '$GLOBALS["queue"][] = [payload()];',
    'a secret key' => '$app->kept[strrev("terces")]["rows"][] = payload();',
    'two leaks' => '$app->kept[] = payload(); Memo::$seen[] = payload();',
];
foreach ($jobs as $name => $job) {
    echo "$name: ";
    $events = growing_events("$classes function job(\$app, \$n) { $job }
        leak_to(23, fn (\$n) => job(\$app, \$n)); show_growing();");
    $counts = array_count_values(array_column($events, 'path'));
    if ($counts === [] || max($counts) > 3 || count($counts) > ($name === 'two leaks' ? 2 : 1)) {
        print_r($counts);
    }
}
?>
--EXPECT--
closures: $app -> App::$kept
a string: $app -> App::$text
short lists: $app -> App::$links[*] -> Link::$listeners['close']
keys: Memo::$seen
a static variable: job()::$all
handlers: (error handlers)
a chain: $app
a storage: $storage
a queue: $queue
a secret key: $app -> App::$kept[*]['rows']
two leaks: $app -> App::$kept
Memo::$seen

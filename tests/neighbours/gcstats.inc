<?php

// Xdebug and gcignore both replace gc_collect_cycles. Prints "ok" if both hooks see a collection.

declare(strict_types=1);

extension_loaded('gcignore') || dl('gcignore');
$report = xdebug_start_gcstats();

// gcignore's hook releases what a collected, ignored object held. Without it $child would stay.
$child = new stdClass();
$weakChild = WeakReference::create($child);
$owner = new stdClass();
$owner->self = $owner;
$owner->ignored = (object) ['child' => $child];
gc_ignore($owner->ignored);
unset($child, $owner);
$freed = gc_collect_cycles();
$released = $weakChild->get() === null;

$fullCollections = 0;

xdebug_stop_gcstats();
$rows = preg_match_all('/^ *([1-9]\d*) \|/m', file_get_contents($report), $counts);
echo $freed > 0 && $released && $rows === 1 + $fullCollections
    ? 'ok'
    : json_encode(compact('freed', 'released')) . "\n" . file_get_contents($report);

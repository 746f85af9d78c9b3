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

$frozen = new stdClass();
$frozen->self = $frozen;
GcIgnore\freeze();
unset($frozen);
$freedInFull = GcIgnore\collect_full();

xdebug_stop_gcstats();
// Xdebug writes a line for each collection, which starts with the count that it freed.
$recorded = preg_match_all('/^ *[1-9]\d* \|/m', file_get_contents($report));
echo $freed > 0 && $released && $freedInFull === 1 && $recorded === 2
    ? 'ok'
    : json_encode(compact('freed', 'released', 'freedInFull')) . "\n" . file_get_contents($report);

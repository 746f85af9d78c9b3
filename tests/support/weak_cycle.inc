<?php

require_once __DIR__ . '/holders.inc';

// Collects while a WeakMap has a dead, hidden key whose value points back to it. The order of the roots
// matters: the dead one that doubts the map comes before the live one that saves it.
function weak_cycle_outcome(callable $hide, callable $restore): array
{
    $owner = having(new Node(), new WeakMap());
    $key = new Loud('key');
    $owner->next[$key] = having(new Node(), $key);
    $weak = WeakReference::create($key);
    $dead = having(cycle(), $owner->next);
    $hide($key);
    gc_collect_cycles();

    ob_start();
    unset($key, $dead);
    touch_value($owner);
    gc_collect_cycles();

    $wholeOrGone = true;
    if ($key = $weak->get()) {
        $restore($key);
        $wholeOrGone = $owner->next[$key]->next === $key && ob_get_contents() === '';
        unset($owner->next[$key], $key);
    }
    settle();
    ob_end_clean();
    return ['whole or gone' => $wholeOrGone, 'entries at the end' => count($owner->next)];
}

<?php

require_once __DIR__ . '/freezing.inc';

#[AllowDynamicProperties]
class Registry
{
    public $items;
    public $owner;
}

function big_array(int $size = 1024): array
{
    return range(1, $size);
}

// Hands out an array as a getter would, and then collects. Returns how many arrays the collection skipped.
function skipped_after(Closure $handOut): int
{
    return status_change(function () use ($handOut) {
        touch_value($handOut());
        cycle();
        // The look for new arrays is not repeated if a stall of the machine cuts it short.
        $budget = ini_set('gcignore.pause_ms', '0');
        gc_collect_cycles();
        ini_set('gcignore.pause_ms', $budget);
    }, 'arrays_skipped')['arrays_skipped'];
}

// Holders that freeze() did not see are found once collections have wasted enough on their arrays.
function is_skipped_in_the_end(Closure $handOut): bool
{
    for ($tick = 0; $tick < 300; $tick++) {
        if (skipped_after($handOut) > 0) {
            return skipped_after($handOut) === 1;
        }
    }
    return false;
}

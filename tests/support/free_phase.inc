<?php

require_once __DIR__ . '/common.inc';

// The collector frees garbage one object after another. A destructor that runs in between can reach an
// object that is not freed yet through a WeakReference, and from it one that is. A Witness notices that
// moment without touching freed memory.
final class Witness
{
    public static array $probes = [];
    public static array $sightings = [];

    public function __destruct()
    {
        self::$sightings[] = match (count_alive(self::$probes)) {
            0 => 'freed',
            count(self::$probes) => 'intact',
            default => 'HALF FREED',
        };
    }
}

// Collects a dead owner of what $make returns, in the midst of other garbage. Returns what the witnesses saw.
function collect_owner_of(Closure $make, callable|string $collect = 'gc_collect_cycles'): array
{
    $garbage = array_map(fn () => cycle(), range(0, 10));
    $garbage[5]->next = $make();
    Witness::$probes = array_map(fn (Node $node) => new Probe($node), $garbage);
    Witness::$sightings = [];
    // With the root buffer empty, they become roots in this order and are freed in about the same.
    gc_collect_cycles();
    unset($garbage);
    settle($collect);
    return Witness::$sightings;
}

function safe_sighting(array $sightings): bool
{
    return $sightings === ['freed'] || $sightings === ['intact'];
}

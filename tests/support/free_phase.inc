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
        self::$sightings[] = ['freed', 'HALF FREED', 'intact'][count_alive(self::$probes)];
    }
}

// Collects a dead owner of what $make returns, between two halves of another dead cycle. Returns what the
// witnesses saw.
function collect_owner_of(Closure $make, callable|string $collect = 'gc_collect_cycles'): array
{
    [$early, $owner, $late] = [new Node(), cycle(), new Node()];
    $early->next = $late;
    $late->next = $early;
    $owner->next = $make();
    Witness::$probes = [new Probe($early), new Probe($late)];
    Witness::$sightings = [];
    // With the root buffer empty, the order of these unsets is the order of freeing.
    gc_collect_cycles();
    unset($early, $owner, $late);
    settle($collect);
    return Witness::$sightings;
}

function safe_sighting(array $sightings): bool
{
    return $sightings === ['freed'] || $sightings === ['intact'];
}

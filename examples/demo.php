<?php

// A server holds 500,000 entities that point back to it. Each tick touches the server, so each
// collection walks all of them, until gc_ignore() hides what the server holds.

declare(strict_types=1);

namespace Demo;

use stdClass;

const ENTITIES = 500_000;
const TICKS = 15;
const CYCLES_PER_TICK = 100;

/** Leaves a little cyclic garbage that refers to the server, as an event or a request would. */
function tick(stdClass $server): void
{
    for ($i = 0; $i < CYCLES_PER_TICK; $i++) {
        $event = new stdClass();
        $event->server = $server;
        $event->self = $event;
    }
}

/** Prints the median pause of a collection after each tick, and returns it in milliseconds. */
function measure(string $label, stdClass $server): float
{
    $pauses = [];
    $freed = 0;
    for ($i = 0; $i < TICKS; $i++) {
        tick($server);
        $start = hrtime(true);
        $freed += gc_collect_cycles();
        $pauses[] = (hrtime(true) - $start) / 1e6;
    }
    sort($pauses);
    $median = $pauses[intdiv(TICKS, 2)];
    printf("%-28s median pause %8.3f ms, %d objects freed\n", $label, $median, $freed);
    return $median;
}

ini_set('memory_limit', '1G');
$server = new stdClass();
$server->entities = [];
for ($id = 0; $id < ENTITIES; $id++) {
    $server->entities[] = (object) ['id' => $id, 'server' => $server];
}
printf("A server with %s entities, collected after each of %d ticks\n", number_format(ENTITIES), TICKS);

$before = measure('Before gc_ignore($server):', $server);
gc_ignore($server);
$after = measure('After gc_ignore($server):', $server);
printf("The pause is %s times shorter.\n", number_format($before / $after));

--TEST--
An automatic full collection sees through frozen objects and not through ignored ones
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function provoke_full_collection(): void
{
    static $streams = [];
    for ($runs = GcIgnore\status()['full_runs']; GcIgnore\status()['full_runs'] === $runs;) {
        array_push($streams, ...array_map(fn () => fopen('php://memory', 'r'), get_resources()));
        provoke_collection();
    }
}

function ring(object $first, object $second): object
{
    return having($first, having($second, $first));
}

function alive(array $probes): array
{
    return array_keys(array_filter($probes, fn (Probe $probe) => $probe->alive()));
}

$live = ignored(having(new Node(), cycle()));
$objects = [
    'automatic' => cycle(),
    'frozen' => frozen(cycle(new stdClass())),
    'ignored' => ignored(cycle()),
    'in a ring with an ignored' => ring(new Node(), ignored(new Node())),
    'held by a dead ignored' => cycle(),
    'held by a live ignored' => $live->next,
    'ignored, held by a dead cycle' => ignored(new Node()),
];
$objects['ignored']->next = $objects['held by a dead ignored'];
$objects['automatic']->next = $objects['ignored, held by a dead cycle'];
provoke_collection();
show('states', state_of(...array_values($objects)));
$probes = array_map(fn (object $object) => new Probe($object), $objects);
unset($objects);

provoke_full_collection();
show('alive', alive($probes));
show('live ones', state_of($live, $live->next));
show('ignored', GcIgnore\status()['ignored']);

GcIgnore\collect_full();
show('after collect_full()', alive($probes));
?>
--EXPECT--
states: frozen frozen ignored frozen frozen frozen ignored
alive: ["ignored","in a ring with an ignored","held by a dead ignored","held by a live ignored"]
live ones: ignored frozen
ignored: 3
after collect_full(): ["held by a live ignored"]

--TEST--
Destructors, a running foreach, references, object ids and the collector's count are the same with an array spared
--INI--
gcignore.pause_ms=0
--FILE--
<?php

require __DIR__ . '/../support/spared_arrays.inc';

function digest(array $table): array
{
    return [count($table), array_key_last($table), key($table), crc32(serialize($table))];
}

// Leaves garbage that has a copy of the array, and collects.
function collect(mixed $more = null): int
{
    bury([Geo::$table, $more]);
    touch_value(Geo::$table);
    return gc_collect_cycles();
}

$programs = [
    'a destructor reads it' => function () {
        return [collect(new OnDestruct(function () use (&$seen) {
            $seen = digest(Geo::$table);
        })), $seen];
    },
    'a destructor changes it' => fn () => [collect(new OnDestruct(fn () => Geo::$table[] = 1)), digest(Geo::$table)],
    'a destructor lets go of it' => fn () => [collect(new OnDestruct(fn () => Geo::$table = null)), collect()],
    'a destructor saves garbage in it' => function () {
        $freed = collect(new OnDestruct(fn ($self) => Geo::$table['saved'] = having(new Node(), $self)));
        return [$freed, collect(), Geo::$table['saved']->next::class];
    },
    'foreach by value' => function () {
        foreach (Geo::$table as $key => $row) {
            $log[] = [$key, $row, $key % 500 === 0 ? collect() : 0];
        }
        return digest($log);
    },
    'foreach by reference' => function () {
        foreach (Geo::$table as $key => &$row) {
            $row[] = $key % 500 === 0 ? collect() : 0;
        }
        return digest(Geo::$table);
    },
    'the internal pointer' => fn () => [next(Geo::$table), collect(), next(Geo::$table), end(Geo::$table)],
    'references' => function () {
        $whole = &Geo::$table;
        $element = &$whole[7];
        $whole['self'] = &$whole;
        $freed = collect();
        $element = 'changed';
        unset($whole['self']);
        return [$freed, digest(Geo::$table)];
    },
    'garbage shares its rows and objects' => function () {
        Geo::$table[] = cycle();
        return [collect([Geo::$table[0], Geo::$table[2000], [new Node()]]), collect(), digest(Geo::$table)];
    },
    'a WeakMap has a key in it' => function () {
        $map = new WeakMap();
        $map[Geo::$table[] = new Node()] = cycle(having(new Node(), 'intact'));
        return [collect($map), collect(), $map[Geo::$table[2000]]->next];
    },
    'a suspended generator has a copy' => function () {
        $generator = after((fn ($rows) => yield from $rows)(Geo::$table), 'current');
        return [collect($generator), digest(iterator_to_array($generator))];
    },
    'object ids' => function () {
        // The order of free ids depends on what ran before, so they are used up first.
        static $fillers = [];
        for ($count = 0; $count < 200; $count++) {
            $fillers[] = new Node();
        }
        $first = spl_object_id($fillers[] = new Node());
        collect(new OnDestruct(function () use (&$ids, &$fillers) {
            $ids[] = spl_object_id($fillers[] = new Node());
        }));
        for ($count = 0; $count < 5; $count++) {
            $ids[] = spl_object_id($fillers[] = new Node());
        }
        return array_map(fn (int $id) => $id - $first, $ids);
    },
];

function run(Closure $program, bool $spared): array
{
    settle();
    Geo::$table = rows();
    $spared and spare(fn () => Geo::$table);
    gc_collect_cycles();
    $skipped = GcIgnore\status()['arrays_skipped'];
    return [$program(), GcIgnore\status()['arrays_skipped'] > $skipped];
}

gc_disable();
$stock = array_map(fn (Closure $program) => run($program, false), $programs);
foreach ($programs as $name => $program) {
    [$result, $wasSkipped] = run($program, true);
    $isSame = $stock[$name] === [$result, false];
    show($name, $wasSkipped ? ($isSame ? 'same' : [$stock[$name], $result]) : 'NOT SKIPPED');
}
?>
--EXPECT--
a destructor reads it: same
a destructor changes it: same
a destructor lets go of it: same
a destructor saves garbage in it: same
foreach by value: same
foreach by reference: same
the internal pointer: same
references: same
garbage shares its rows and objects: same
a WeakMap has a key in it: same
a suspended generator has a copy: same
object ids: same

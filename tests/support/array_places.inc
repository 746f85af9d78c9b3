<?php

require_once __DIR__ . '/big_arrays.inc';

final class Geo
{
    public static ?array $table = null;

    public static function &cache(): ?array
    {
        static $table;
        return $table;
    }
}

function &cached_table(): ?array
{
    static $table;
    return $table;
}

// Every place in which a big array is spared. Each keeps what $make returns, and nowhere else, while it gives
// $use a function that hands the array out. Then it lets go. The search does not look into an SplFixedArray.
function array_places(): array
{
    $static = fn (Closure $place) => function (Closure $make, Closure $use) use ($place) {
        assign($place(), $make());
        $use(fn () => $place());
        assign($place(), null);
    };
    $property = fn (Closure $hide) => function (Closure $make, Closure $use) use ($hide) {
        $storage = SplFixedArray::fromArray([new Registry()]);
        $storage[0]->items = $make();
        $hide($storage[0]);
        $use(fn () => $storage[0]->items);
    };
    return [
        'global' => function (Closure $make, Closure $use) {
            $GLOBALS['table'] = $make();
            $use(fn () => $GLOBALS['table']);
            unset($GLOBALS['table']);
        },
        'local' => function (Closure $make, Closure $use) {
            $table = $make();
            $storage = SplFixedArray::fromArray([$table]);
            $use(fn () => $storage[0]);
        },
        'static property' => function (Closure $make, Closure $use) {
            Geo::$table = $make();
            $use(fn () => Geo::$table);
            Geo::$table = null;
        },
        'static variable of a function' => $static(cached_table(...)),
        'static variable of a method' => $static(Geo::cache(...)),
        'frozen object' => $property(frozen(...)),
        'ignored object' => $property(ignored(...)),
        'visible object in a global' => function (Closure $make, Closure $use) {
            $GLOBALS['holder'] = having(new Node(), ['key' => $make()]);
            $use(fn () => $GLOBALS['holder']->next['key']);
            unset($GLOBALS['holder']);
        },
    ];
}

function assign(mixed &$place, mixed $value): void
{
    $place = $value;
}

// The pacer looks for big arrays when memory has grown. Leaving automatic mode makes it forget how much there was.
function expect_new_arrays(): void
{
    static $ballast, $hidden;
    $ballast ??= str_repeat('x', 3 << 20);
    $hidden ??= ignored(new stdClass());
    $mode = ini_set('gcignore.auto', '1');
    ini_set('gcignore.auto', '0');
    ini_set('gcignore.auto', $mode);
}

// An object that shows whether the collector has ever looked into it: it builds a property table for that.
final class Tripwire extends ArrayObject
{
    public $property;
}

// A call of the constructor, or a return of a variable, would make it a root.
function tripwire(): Tripwire
{
    return (new ReflectionClass(Tripwire::class))->newInstanceWithoutConstructor();
}

function tripwires(int $count): array
{
    for ($tripwires = []; $count > 0; $count--) {
        $tripwires[] = tripwire();
    }
    return $tripwires;
}

// Whether the next collection scans a thousand tripwires or more.
function collection_trips(): bool
{
    $before = memory_get_usage();
    gc_collect_cycles();
    return memory_get_usage() - $before > 50_000;
}

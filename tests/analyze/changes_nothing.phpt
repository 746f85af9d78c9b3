--TEST--
analyze() runs no collection, destructor or other user code, and leaves roots and states as they are
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

final class Talker extends ArrayObject
{
    public $next;

    public function __get(string $name): mixed
    {
        return print("__get\n");
    }

    public function __debugInfo(): array
    {
        return [print("__debugInfo\n")];
    }

    public function count(): int
    {
        return print("count\n");
    }

    public function getIterator(): Iterator
    {
        return new ArrayIterator([print("getIterator\n")]);
    }
}

spl_autoload_register(fn (string $class) => print("autoload $class\n"));
$talker = having(new Talker(), having(new Node(), range(1, 1000)));
$generator = (fn () => yield print("generator\n"))();
[$ignored, $frozen] = [ignored(new Node()), frozen(new Specimen())];
root_only($talker, $generator);
cycle(new Loud('garbage'));
ignored(cycle(new Loud('leak')));

// Its pause does count.
$counters = fn () => json_encode([
    array_intersect_key(gc_status(), ['runs' => 1, 'roots' => 1]),
    array_filter(
        GcIgnore\status(),
        fn ($key) => !preg_match('/^(pause|longest_|last_|upkeep)/', $key),
        ARRAY_FILTER_USE_KEY,
    ),
]);
$counters();
$before = $counters();
$memory = memory_get_usage();
GcIgnore\analyze();
$growth = memory_get_usage() - $memory;
show('memory', $growth);
show('same counters', $counters() === $before);
// Only the figures of the memory see the first answer.
$first = strstr(json_encode(GcIgnore\analyze()), '"memory"', true);
show('same answer twice', $first === strstr(json_encode(GcIgnore\analyze()), '"memory"', true));
show('states', state_of($talker, $ignored, $frozen));
show('young collection', gc_collect_cycles());
show('full collection', GcIgnore\collect_full());
?>
--EXPECT--
memory: 0
same counters: true
same answer twice: true
states: visible ignored frozen
garbage destructed
young collection: 1
leak destructed
full collection: 1

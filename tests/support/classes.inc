<?php

require_once __DIR__ . '/holders.inc';

const TESTED_EXTENSIONS = ['Core', 'SPL', 'date', 'ds'];

enum Suit: string
{
    case Hearts = 'H';
}

enum Direction
{
    case Up;
}

#[AllowDynamicProperties]
class Record implements Countable
{
    public int $number = 1;
    public int $unset;
    protected array $list = [1, [2]];
    private readonly string $text;

    public function __construct()
    {
        $this->text = 'text';
        $this->dynamic = 2;
    }

    public function count(): int
    {
        return $this->number++;
    }
}

class Magic
{
    private array $values = ['key' => 1];

    public function __get(string $name): mixed
    {
        return $this->values[$name] ?? null;
    }

    public function __set(string $name, mixed $value): void
    {
        $this->values[$name] = $value;
    }

    public function __invoke(): string
    {
        return 'invoked';
    }

    public function __toString(): string
    {
        return 'magic';
    }

    public function __debugInfo(): array
    {
        return $this->values;
    }
}

// Class => function that gives its constructor's arguments, for the classes that need some.
function constructor_arguments(): array
{
    $flat = fn () => [new ArrayIterator(['a' => 'one', 'b' => 'two'])];
    $tree = fn () => [new RecursiveArrayIterator(['a' => 'one', 'b' => ['two']])];
    $folder = fn () => [__DIR__ . '/folder'];
    $file = fn () => [__DIR__ . '/folder/lines.txt'];
    $date = fn () => ['2020-02-29 12:00 UTC'];
    return [
        'Fiber' => fn () => [fn () => Fiber::suspend(Fiber::suspend(1))],
        'SensitiveParameterValue' => fn () => ['secret'],
        'DateTime' => $date,
        'DateTimeImmutable' => $date,
        'DateTimeZone' => fn () => ['+02:00'],
        'DateInterval' => fn () => ['P1DT2H'],
        'DatePeriod' => fn () => [new DateTime(...$date()), new DateInterval('P1D'), 2],
        'SplFixedArray' => fn () => [2],
        'SplFileInfo' => $file,
        'SplFileObject' => $file,
        'DirectoryIterator' => $folder,
        'FilesystemIterator' => $folder,
        'RecursiveDirectoryIterator' => $folder,
        'GlobIterator' => fn () => [__DIR__ . '/folder/*'],
        'IteratorIterator' => $flat,
        'LimitIterator' => $flat,
        'InfiniteIterator' => $flat,
        'NoRewindIterator' => $flat,
        'CachingIterator' => $flat,
        'RegexIterator' => fn () => [...$flat(), '/t/'],
        'CallbackFilterIterator' => fn () => [...$flat(), fn ($value) => $value === 'two'],
        'RecursiveCachingIterator' => fn () => [...$tree(), 0],
        'ParentIterator' => $tree,
        'RecursiveRegexIterator' => fn () => [...$tree(), '/t/'],
        'RecursiveCallbackFilterIterator' => fn () => [...$tree(), fn () => true],
        'Ds\Pair' => fn () => ['key', [1]],
    ];
}

function filled(object $object): object
{
    foreach ([2, 1, 3] as $number) {
        match (true) {
            $object instanceof SplPriorityQueue => $object->insert("item $number", $number),
            $object instanceof SplHeap => $object->insert($number),
            $object instanceof SplObjectStorage => $object[new stdClass()] = $number,
            $object instanceof SplFixedArray => $object[$number % 2] = [$number],
            $object instanceof AppendIterator => $object->append(new ArrayIterator([$number])),
            $object instanceof MultipleIterator => $object->attachIterator(new ArrayIterator([$number])),
            $object instanceof SplTempFileObject => $object->fwrite("$number\n"),
            $object instanceof Ds\Map => $object->put("key $number", $number),
            $object instanceof Ds\Set => $object->add($number),
            $object instanceof Ds\PriorityQueue => $object->push("item $number", $number),
            $object instanceof Ds\Collection, $object instanceof SplDoublyLinkedList => $object->push($number),
            default => null,
        };
    }
    return $object;
}

// Name => function that makes a typical object, for each class of the tested extensions and a subclass of
// it. A class that a new PHP adds is included by itself, or makes the test fail until it has arguments.
function samples(): array
{
    $kept = new stdClass();
    $samples = [
        'Closure' => fn () => fn ($argument = 1) => [$argument, $kept],
        'Generator' => fn () => pausing('value'),
        'WeakReference' => fn () => WeakReference::create($kept),
        'InternalIterator' => fn () => (new DatePeriod(...constructor_arguments()['DatePeriod']()))->getIterator(),
        'FiberError' => function () {
            try {
                Fiber::suspend();
            } catch (FiberError $error) {
                return $error;
            }
        },
        'backed enum' => fn () => Suit::Hearts,
        'pure enum' => fn () => Direction::Up,
        'Record' => fn () => new Record(),
        'Magic' => fn () => new Magic(),
    ];
    if (PHP_VERSION_ID >= 80600) {
        // Its factories return the last object again for the same duration; negate() makes a new one.
        $samples['Time\Duration'] = fn () => Time\Duration::fromSeconds(90)->negate();
    }
    $arguments = constructor_arguments();
    foreach (get_declared_classes() as $name) {
        $class = new ReflectionClass($name);
        $refused = in_array($name, [
            'WeakMap', 'ArrayObject', 'ArrayIterator', 'RecursiveArrayIterator', 'RecursiveIteratorIterator',
            'RecursiveTreeIterator',
        ]);
        $tested = in_array($class->getExtensionName(), TESTED_EXTENSIONS);
        if (!$tested || $refused || $class->isAbstract() || isset($samples[$name])) {
            continue;
        }
        $given = $arguments[$name] ?? fn () => [];
        $samples[$name] = fn () => filled(new $name(...$given()));
        // The many kinds of exception share one handler table.
        if (!$class->isFinal() && !$class->isSubclassOf(Exception::class) && !$class->isSubclassOf(Error::class)) {
            $subclass = 'Sub' . strtr($name, '\\', '_');
            class_exists($subclass) or eval("class $subclass extends $name { public \$own = [1]; }");
            $samples[$subclass] = fn () => filled(new $subclass(...$given()));
        }
    }
    return $samples;
}

function operations(object $sample): array
{
    $operations = [
        'var_dump' => fn ($object) => var_dump($object),
        'print_r' => fn ($object) => print_r($object),
        'var_export' => fn ($object) => var_export($object),
        'json_encode' => fn ($object) => json_encode($object),
        'serialize' => fn ($object) => [$text = serialize($object), unserialize($text)],
        'array cast' => fn ($object) => (array) $object,
        'scalar casts' => fn ($object) => [(bool) $object, (int) $object, (string) $object],
        'get_object_vars' => fn ($object) => [get_object_vars($object), get_mangled_object_vars($object)],
        'compare' => fn ($object, $twin) => [$object == $twin, $twin == $object, $object <=> $twin, $object == $object],
        'clone' => fn ($object) => [$copy = clone $object, $copy == $object, gc_is_ignored($copy)],
        'change a clone' => fn ($object) => [filled(clone $object), $object],
        'count' => fn ($object) => count($object),
        'call' => fn ($object) => $object(),
        'wrap' => fn ($object) => count(new ArrayObject($object)),
        'weak reference' => fn ($object) => WeakReference::create($object)->get() === $object,
        // With a literal name, the cache of PHP 8.1 lets the second of two closures take a property.
        'property' => fn ($object, $twin, $name = 'own') => [$object->$name = 5, $object->$name++, $object->missing],
        'offset' => fn ($object) => [isset($object[0]), $object[0] = 5, $object[0]],
        'foreach' => function ($object) {
            $pairs = [];
            foreach ($object as $key => $value) {
                if (array_push($pairs, [$key, $value]) === 5) {
                    break;
                }
            }
            return $pairs;
        },
    ];
    foreach ((new ReflectionObject($sample))->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
        $unsuitable = $method->isStatic() || preg_match('/^(__|getATime$)/', $method->name);
        if (!$unsuitable && $method->getNumberOfRequiredParameters() === 0) {
            $operations["{$method->name}()"] = fn ($object) => $object->{$method->name}();
        }
    }
    return $operations;
}

// Operation => everything it printed, returned and threw, for one object that goes through them all.
function transcript(Closure $make, callable $prepare): array
{
    [$object, $twin] = [$make(), $make()];
    $prepare($object);
    $transcript = [];
    foreach (operations($object) as $name => $operation) {
        ob_start();
        try {
            var_dump($operation($object, $twin));
        } catch (Throwable $error) {
            echo $error::class, $error->getMessage();
        }
        $transcript[$name] = preg_replace('/#\d+|[0-9a-f]{32}/', '', ob_get_clean());
    }
    return $transcript;
}

// Prints each operation whose outcome $hide changes, and returns the names of the samples compared.
function compare_with_stock(callable $hide): array
{
    $samples = samples();
    foreach ($samples as $name => $make) {
        [$stock, $hidden] = [transcript($make, 'touch_value'), transcript($make, $hide)];
        foreach (array_diff_assoc($hidden, $stock) as $operation => $outcome) {
            echo "$name, $operation:\n{$stock[$operation]}\nbecame\n$outcome\n";
        }
    }
    return array_keys($samples);
}

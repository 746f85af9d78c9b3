<?php

// What the random programs call. A program prints "ok" and its counts at the end of the request, after any faults.
// Destructors never change what the program can reach, so that it does not matter when they run. They do
// leave traces, and expect_quiet() looks for those where stock PHP could not have run one.

#[AllowDynamicProperties]
class Item
{
    public $item;
    public $any;

    public function __construct(public $list = [0])
    {
    }

    public function __call(string $name, array $arguments): mixed
    {
        return $arguments;
    }

    public function __toString(): string
    {
        return flip() ? text() : '';
    }
}

final class Typed
{
    public function __construct(public array $list)
    {
    }
}

class Mortal extends Item
{
    public bool $destructed = false;

    public function __construct(private string $act, $list = [0])
    {
        $this->list = $list;
    }

    public function __destruct()
    {
        $this->destructed = true;
        leave_traces();
        match ($this->act) {
            'look' => look([$this->list, Shelf::$list], isLive: false),
            'return' => Shelf::$returned[] = $this,
            'linger' => linger(),
            'litter' => bury($this->list),
            'let go' => $this->letGo(),
            'call' => call(['collect', 'freeze', 'collect_full', 'step', 'unfreeze'][Shelf::$calls++ % 5]),
            'suspend' => $this->suspend(),
            'burst' => Fuse::burst(),
        };
    }

    private function letGo(): void
    {
        unset($this->item, $this->any, $this->dynamic);
    }

    // Only in the fiber in which PHP 8.4 calls a collection's destructors: any other one belongs to the program.
    private function suspend(): void
    {
        if (PHP_VERSION_ID >= 80400 && Fiber::getCurrent() && !isset(Shelf::$fibers[Fiber::getCurrent()])) {
            try {
                Fiber::suspend();
            } catch (FiberError) {
                return;
            }
        }
    }
}

// While a fiber waits in compare(), the heap still has the element that it has freed.
final class Waiting extends SplHeap
{
    public bool $waits = false;

    protected function compare(mixed $first, mixed $second): int
    {
        $this->waits && Fiber::suspend();
        return 0;
    }
}

final class Burst extends Exception
{
}

// While it is lit, the program is in a try block, and a destructor may throw or exit.
final class Fuse
{
    public static bool $lit = false;
    public static string $effect = 'nothing';
    public static int $bursts = 0;

    public static function burst(): void
    {
        if (!self::$lit || self::$effect === 'nothing') {
            return;
        }
        self::$lit = false;
        if (++self::$bursts === 12 && self::$effect === 'exit') {
            exit;
        }
        throw new Burst();
    }
}

final class Shelf
{
    public static $item;
    public static $list = [0];
    public static $any;
    public static array $paused = [];
    public static array $returned = [];
    public static WeakMap $fibers;
    public static string $bulk = '';
    public static int $growths = 0;
    public static int $calls = 0;
    public static int $flips = 0;
    public static int $deaths = 0;
    public static int $checks = 0;
    public static ?Item $ballast = null;
}

function fault(string $what): void
{
    echo "FAULT: $what\n";
}

function begin(string $effect): void
{
    // Code from the JIT before 8.4 does not expect an overflow to throw. It crashes with or without gcignore, at
    // places that cannot be compared.
    Fuse::$effect = ini_get('opcache.enable_cli') && PHP_VERSION_ID < 80400 ? 'nothing' : $effect;
    Shelf::$fibers = new WeakMap();
    Shelf::$item = new Item();
    $GLOBALS['item'] = new Item();
    $GLOBALS['list'] = [0];
    $GLOBALS['name'] = text();
    !ini_get('opcache.enable_cli') || opcache_get_status(false)['jit']['on'] || fault('the JIT is off');
    get_cfg_var('gcignore.auto') && engage();
    // The engine notices some exceptions only after the try block, and a fiber that catches one as it is destroyed
    // runs on.
    set_exception_handler(function (Throwable $thrown) {
        $thrown instanceof Burst || str_contains($thrown->getMessage(), 'force-closed fiber') || fault($thrown);
    });
    register_shutdown_function(function () {
        Fuse::$lit = false;
        $counts = forcing_counts() + ['bursts' => Fuse::$bursts, 'full_runs' => status()['full_runs'] ?? 0];
        $counts += [ini_get('opcache.enable_cli') ? ini_get('opcache.jit') : 'interpreter' => 1];
        echo 'ok ', json_encode($counts), "\n";
    });
}

function status(): array
{
    return extension_loaded('gcignore') ? GcIgnore\status() : [];
}

// Without auto_stress, automatic mode engages only once collections have wasted their time on something.
function engage(): void
{
    for ($count = get_cfg_var('gcignore.auto_stress') ? 1 : 400; $count > 0; $count--) {
        $link = new Item();
        [$link->item, Shelf::$ballast] = [Shelf::$ballast, $link];
    }
    for ($count = 0; $count < 200 && (status()['state'] ?? 'engaged') !== 'engaged'; $count++) {
        pass(Shelf::$ballast);
        gc_collect_cycles();
    }
    $count < 200 || fault('automatic mode has not engaged');
}

function leave_traces(): void
{
    Shelf::$deaths++;
    json_encode(1);
}

// Once the garbage is made no reference is dropped, so no PHP code can run between these calls. Now and then one of
// them makes the heap take memory from the system.
function expect_quiet(): void
{
    $isHeavy = ++Shelf::$checks % 128 === 0;
    $isHeavy && looped(new Mortal('look'));
    $deaths = Shelf::$deaths;
    json_decode('{');
    forcing_pass_time();
    grow();
    $buffer = str_repeat('x', $isHeavy ? 2_200_000 : 1);
    $error = json_last_error();
    ($error === JSON_ERROR_SYNTAX && Shelf::$deaths === $deaths) || fault('garbage was freed at a call');
}

// Takes seconds by the test clock, in which collections fall due.
function linger(): void
{
    expect_quiet();
    for ($count = 0; $count < 4; $count++) {
        looped(new Item());
        forcing_pass_time();
    }
}

function finish(): void
{
    look([Shelf::$item, Shelf::$list, Shelf::$any, $GLOBALS['item'], $GLOBALS['list']]);
    Shelf::$item = Shelf::$list = Shelf::$any = $GLOBALS['item'] = $GLOBALS['list'] = null;
    Shelf::$paused = Shelf::$returned = [];
    call('collect_full');
}

// Makes a full collection due by growth, mostly.
function grow(): void
{
    Shelf::$bulk = str_repeat('x', ++Shelf::$growths % 8 * 10_000);
}

// Before each statement: leaves garbage that bursts in the next collection.
function light(): void
{
    if (Fuse::$effect !== 'nothing' && !flip()) {
        looped(new Mortal('burst'));
    }
    expect_quiet();
    Fuse::$lit = true;
}

function call(string $name, ?object $object = null): void
{
    if (!extension_loaded('gcignore')) {
        in_array($name, ['collect', 'collect_full', 'step'], true) && gc_collect_cycles();
        return;
    }
    match ($name) {
        'ignore' => gc_ignore($object),
        'unignore' => gc_unignore($object),
        'freeze' => GcIgnore\freeze(),
        'unfreeze' => GcIgnore\unfreeze(),
        'collect' => gc_collect_cycles(),
        'collect_full' => GcIgnore\collect_full(),
        'step' => function_exists('GcIgnore\step') && GcIgnore\step(0.0),
        'analyze' => analyze(),
    };
}

function analyze(): void
{
    try {
        GcIgnore\analyze();
    } catch (Error $error) {
        str_contains($error->getMessage(), 'collection') || throw $error;
    }
}

// No array is empty, and nothing that the program can reach has been destructed.
function look(mixed $value, bool $isLive = true): void
{
    for ($pending = [$value], $left = 12; $pending !== [] && $left > 0; $left--) {
        $value = array_shift($pending);
        if ($value === []) {
            fault('an array is empty');
        } elseif ($isLive && $value instanceof Mortal && $value->destructed) {
            fault('a live object was destructed');
        } elseif (is_array($value) || $value instanceof Item || $value instanceof stdClass) {
            $pending = [...$pending, ...array_values((array) $value)];
        }
    }
}

function looped(object $object): object
{
    $object->item = $object;
    return $object;
}

function bury(mixed $value): void
{
    $grave = new Item([$value]);
    $grave->item = $grave;
}

// A cycle that cannot be frozen, and so is left to a young collection.
function grave(mixed &$value): ArrayObject
{
    $grave = new ArrayObject([&$value]);
    $grave[] = $grave;
    return $grave;
}

// Writing through this lets go of the property's old value first.
function wrapped(Item $item, mixed &$value): ArrayObject
{
    $item->any = &$value;
    return @new ArrayObject($item);
}

function pass(mixed $first, mixed ...$others): mixed
{
    return $first;
}

function flip(): bool
{
    return ++Shelf::$flips % 3 === 0;
}

// A string that can leak, as it is not interned.
function text(): string
{
    return str_repeat('text', 2 + Shelf::$flips % 2);
}

function name(): string
{
    return strrev('eman');
}

function few(array $values): array
{
    return array_slice($values, 0, 2);
}

// A JIT keeps these variables in registers across the call.
function count_to(int $limit): void
{
    for ($sum = $count = 0; $count < $limit; $count++) {
        $sum += abs($count);
    }
    $sum === $limit * ($limit - 1) / 2 || fault("a loop's sum is wrong");
}

function stored(object $key, mixed $value): SplObjectStorage
{
    $storage = new SplObjectStorage();
    $storage[$key] = $value;
    return $storage;
}

function queued(mixed $value): SplQueue
{
    $queue = new SplQueue();
    $queue[] = $value;
    return $queue;
}

function weakly(object $key, mixed $value): WeakMap
{
    $map = new WeakMap();
    $map[$key] = $value;
    return $map;
}

function started(object $object, array &$list): Fiber
{
    return run_in_fiber(static function () use ($object, &$list) {
        task($object, $list);
    });
}

// Stock PHP crashes if it collects in the next two places, which gcignore guards. So it is spared them, or its crash
// would excuse any of ours. The heaps of older releases do not show that they are changing.
function is_guarded(bool $isHeap = false): bool
{
    $heapsAreLocked = PHP_VERSION_ID >= (PHP_MINOR_VERSION === 2 ? 80225 : 80313);
    return extension_loaded('gcignore') && (!$isHeap || $heapsAreLocked);
}

// Whoever drops this generator frees the values of both loops before its finally block runs.
function halfway(mixed $value): Generator
{
    try {
        foreach ([new Item()] as $outer) {
            foreach ([pass($value, $value = null)] as $inner) {
                $kept = is_guarded() ? null : [$outer, $inner];
                unset($outer, $inner);
                yield;
            }
        }
    } finally {
        leave_traces();
    }
}

// Another fiber is taking the top off the heap meanwhile.
function linger_amid_heap(): void
{
    $heap = new Waiting();
    for ($count = 0; $count < 4; $count++) {
        $heap->insert(new Item([new Item()]));
    }
    $heap->waits = true;
    $kept = is_guarded(isHeap: true) ? null : clone $heap;
    for ($fiber = run_in_fiber(fn () => $heap->next()); $fiber->isSuspended(); $fiber->resume()) {
        $heap->count();
        linger();
    }
}

function begun(Generator $generator): Generator
{
    $generator->current();
    return $generator;
}

function run_in_fiber(Closure $body): Fiber
{
    $fiber = new Fiber($body);
    Shelf::$fibers[$fiber] = true;
    $fiber->start();
    return $fiber;
}

function advanced(mixed $paused): mixed
{
    if ($paused instanceof Generator) {
        $paused->next();
    } elseif ($paused instanceof Fiber && $paused->isSuspended()) {
        $paused->resume();
    }
    return $paused;
}

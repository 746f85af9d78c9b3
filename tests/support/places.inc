<?php

require_once __DIR__ . '/freezing.inc';

// A frozen cycle that can pose as a callback, a container or an exception's payload.
final class Treasure extends Node
{
    public static bool $destructed = false;
    public static $static;

    public function __invoke(mixed ...$arguments): string
    {
        return '';
    }

    public function __call(string $name, array $arguments): mixed
    {
        return $arguments[0] instanceof Closure ? $arguments[0]() : null;
    }

    public function __destruct()
    {
        self::$destructed = true;
    }
}

final class Hooks
{
    public static Closure $make;
    public static Closure $check;
    public $context;
    public $kept;

    public function __wakeup(): void
    {
        $this->kept === 'check' ? (self::$check)() : $this->kept = (self::$make)();
    }

    // The stream wrapper's methods.
    public function __call(string $name, array $arguments): bool
    {
        $this->kept ??= (self::$make)();
        return true;
    }
}

function in_fiber(Closure $body, mixed ...$arguments): Fiber
{
    return after(new Fiber($body), 'start', ...$arguments);
}

// Each place keeps the only outside reference to what $make returns while it calls $check, and lets go of
// it before it returns.
function places(): array
{
    return [...places_in_variables(), ...places_on_the_stack(), ...places_in_coroutines(), ...places_in_the_engine()];
}

function places_in_variables(): array
{
    return [
        'local variable' => fn ($make, $check) => [(bool) $local = $make(), $check()],
        'variable variable' => fn ($make, $check) => [(bool) ${'na' . $check::class} = $make(), $check()],
        'extract()' => fn ($make, $check) => [extract(['extracted' => $make()]), $check()],
        'eval()' => fn ($make, $check) => eval('$evaluated = $make(); $check();'),
        'global' => fn ($make, $check) => [(bool) $GLOBALS['kept'] = $make(), $check(), $GLOBALS['kept'] = null],
        'superglobal' => fn ($make, $check) => [(bool) $_GET['kept'] = $make(), $check(), $_GET = []],
        'static property' => fn ($make, $check) => [
            (bool) Treasure::$static = $make(), $check(), Treasure::$static = null,
        ],
        'static variable' => function ($make, $check) {
            static $kept;
            [(bool) $kept = $make(), $check(), $kept = null];
        },
        'constant' => fn ($make, $check) => [
            define($name = uniqid('KEPT'), [new Node()]), (bool) constant($name)[0]->next = $make(), $check(),
            having(constant($name)[0], null),
        ],
        'ArrayObject' => fn ($make, $check) => [new ArrayObject([$make()]), $check()],
        'ReflectionObject' => fn ($make, $check) => [new ReflectionObject($make()), $check()],
        'WeakMap value' => fn ($make, $check) => [after(new WeakMap(), 'offsetSet', $check, $make()), $check()],
    ];
}

function places_on_the_stack(): array
{
    return [
        'array literal' => fn ($make, $check) => [$make(), $check()],
        'operand' => fn ($make, $check) => $make() === $check(),
        'pending argument' => fn ($make, $check) => max([$make()], $check()),
        'pending named argument' => fn ($make, $check) => (fn (...$rest) => 1)(first: $make(), second: $check()),
        'pending $this' => fn ($make, $check) => $make()->__invoke($check()),
        'pending closure' => fn ($make, $check) => $make()->__invoke(...)($check()),
        'pending constructor' => fn ($make, $check) => new ArrayObject([$make()], (int) $check()),
        'extra argument' => fn ($make, $check) => (fn () => $check())(1, $make()),
        '$this of __call()' => fn ($make, $check) => $make()->missing($check),
        '$this of a closure' => fn ($make, $check) => (fn () => $check())->call($make()),
        'match subject' => fn ($make, $check) => match ($make()) {
            $check() => 1,
            default => 2,
        },
        'foreach subject' => function ($make, $check) {
            foreach ([1, $make()] as $item) {
                return $check();
            }
        },
        'foreach iterator' => function ($make, $check) {
            foreach (SplFixedArray::fromArray([1, $make()]) as $item) {
                return $check();
            }
        },
        'return value in finally' => function ($make, $check) {
            try {
                return $make();
            } finally {
                $check();
            }
        },
        'exception in finally' => function ($make, $check) {
            try {
                try {
                    throw having(new FailureNode(), $make());
                } finally {
                    $check();
                }
            } catch (FailureNode) {
            }
        },
        'exception in flight' => function ($make, $check) {
            try {
                (fn ($local) => throw having(new FailureNode(), $make()))(new OnDestruct($check));
            } catch (FailureNode) {
            }
        },
        'property of a dying object' => fn ($make, $check) => (bool) having(new OnDestruct($check), $make()),
        'rest of a dying array' => fn ($make, $check) => (bool) [new OnDestruct($check), $make()],
        'rest of a dying object' => function ($make, $check) {
            $dying = having(new Node(), new OnDestruct($check));
            $dying->data = $make();
        },
        'result of array_map()' => fn ($make, $check) => array_map(fn ($step) => $step(), [$make, $check]),
        'result of iterator_to_array()' => fn ($make, $check) => iterator_to_array((function () use ($make, $check) {
            yield from [$make(), 1];
            yield 2 => 1;
            $check();
        })()),
        'result of unserialize()' => function ($make, $check) {
            [Hooks::$make, Hooks::$check] = [$make, $check];
            unserialize('a:2:{i:0;O:5:"Hooks":0:{}i:1;O:5:"Hooks":1:{s:4:"kept";s:5:"check";}}');
        },
    ];
}

function places_in_coroutines(): array
{
    return [
        'running generator' => fn ($make, $check) => (fn ($kept) => yield $check())($make())->current(),
        'temporary of a generator' => fn ($make, $check) => [after((fn () => [$make(), yield])(), 'current'), $check()],
        'pending call of a generator' => fn ($make, $check) => [
            after((fn () => max([$make()], yield))(), 'current'), $check(),
        ],
        'yielded key' => fn ($make, $check) => [after((fn () => yield $make() => 1)(), 'current'), $check()],
        'generator result' => fn ($make, $check) => [after((fn () => [yield, $make()])(), 'send', 1), $check()],
        'temporary of a fiber' => fn ($make, $check) => [in_fiber(fn () => [$make(), Fiber::suspend()]), $check()],
        'value given to suspend()' => function ($make, $check) {
            $fiber = in_fiber(fn () => Fiber::suspend($make()));
            $check();
            $fiber->resume();
        },
        'array_map() in a fiber' => function ($make, $check) {
            $fiber = in_fiber(fn () => array_map(fn ($step) => $step(), [$make, Fiber::suspend(...)]));
            $check();
            $fiber->resume();
        },
        'generator in a fiber' => fn ($make, $check) => [
            in_fiber(fn () => (fn ($kept) => yield Fiber::suspend())($make())->current()), $check(),
        ],
        'caller of a fiber' => fn ($make, $check) => [$make(), in_fiber($check)],
        'fiber that called a fiber' => fn ($make, $check) => in_fiber(fn () => [$make(), in_fiber($check)]),
    ];
}

function places_in_the_engine(): array
{
    return [
        'error handler' => fn ($make, $check) => [set_error_handler($make()), $check(), restore_error_handler()],
        'earlier error handler' => fn ($make, $check) => [
            set_error_handler($make()), (bool) set_error_handler(null), $check(),
            restore_error_handler(), restore_error_handler(),
        ],
        'exception handler' => fn ($make, $check) => [
            set_exception_handler($make()), $check(), restore_exception_handler(),
        ],
        'autoloader' => fn ($make, $check) => [
            spl_autoload_register($make()), $check(), spl_autoload_unregister(spl_autoload_functions()[0]),
        ],
        'output callback' => fn ($make, $check) => [ob_start($make()), $check(), ob_end_clean()],
        'shutdown function' => function ($make, $check) {
            $box = new Node();
            register_shutdown_function(fn () => $box);
            $box->next = $make();
            $weak = WeakReference::create($box);
            unset($box);
            $check();
            $weak->get()->next = null;
        },
        'stream context' => fn ($make, $check) => [stream_context_create(['test' => ['kept' => $make()]]), $check()],
        'stream wrapper' => function ($make, $check) {
            Hooks::$make = $make;
            stream_wrapper_register('hooks', Hooks::class);
            [fopen('hooks://', 'r'), $check(), stream_wrapper_unregister('hooks')];
        },
    ];
}

--TEST--
The recipes in the docs get the booted heap frozen and dropped frozen cycles back
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_get_usage()'); ?>
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

preg_match_all('/^```php\n(.*?)^```/ms', file_get_contents(__DIR__ . '/../../docs/recipes.md'), $blocks);
array_map(fn (string $code) => eval($code), $blocks[1]);

// The pacer caps its share of the CPU, and an unoptimised build traces ten times as slowly.
const SESSION_BYTES = PHP_DEBUG ? 1000 : 5000;

interface LoopInterface
{
}

interface Queue
{
}

class Application
{
}

// Each step leaves a young dead cycle, and replaces one of a hundred sessions, which are cycles too.
class Server extends Application implements Queue, LoopInterface
{
    public const STEPS = 20_000;

    public Node $booted;
    public array $sessions = [];
    public int $steps = 0;
    public int $peak = 0;
    public Closure $callback;

    public function __construct()
    {
        $this->booted = live_heap(20_000);
    }

    public function handle(int $request): void
    {
        cycle();
        $this->sessions[$request % 100] = having(cycle(), str_repeat('x', SESSION_BYTES));
        $this->peak = max($this->peak, memory_get_usage());
        $this->steps++;
    }

    public function isRunning(): bool
    {
        return $this->steps < self::STEPS;
    }

    public function isOpen(): bool
    {
        return $this->isRunning();
    }

    public function tick(): void
    {
        $this->handle($this->next());
    }

    public function next(): int
    {
        return $this->steps;
    }

    public function isEmpty(): bool
    {
        return $this->steps % 10 === 0;
    }

    public function futureTick(Closure $callback): void
    {
        $this->callback = $callback;
    }

    public function addTimer(float $seconds, Closure $callback): void
    {
        $this->callback = $callback;
    }
}

function check(string $name, Closure $run): void
{
    $program = new Server();
    $program->sessions = array_map(fn () => having(cycle(), str_repeat('x', SESSION_BYTES)), range(0, 99));
    $session = new Probe($program->sessions[99]);
    ini_set('gcignore.auto', '1');
    gc_collect_cycles();
    $before = memory_get_usage();
    $change = status_change(fn () => $run($program), 'young_freed', 'full_freed');
    show($name, [
        'booted heap' => state_of($program->booted),
        'garbage freed' => array_sum($change) >= 1.9 * Server::STEPS,
        'frozen session freed' => $change['full_freed'] > 0 && !$session->alive(),
        'memory bounded' => $program->peak < $before * 2,
    ]);
    ini_set('gcignore.auto', '0');
    $program = null;
    gc_collect_cycles();
}

check('worker', fn ($server) => run_worker($server, $server));
check('events', function ($server) {
    for (collect_when_idle($server); $server->isRunning(); ($server->callback)()) {
        $server->tick();
    }
});
check('ticks', fn ($server) => run_server($server, 0.0));
?>
--EXPECT--
worker: {"booted heap":"frozen","garbage freed":true,"frozen session freed":true,"memory bounded":true}
events: {"booted heap":"frozen","garbage freed":true,"frozen session freed":true,"memory bounded":true}
ticks: {"booted heap":"frozen","garbage freed":true,"frozen session freed":true,"memory bounded":true}

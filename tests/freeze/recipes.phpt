--TEST--
The recipes in the docs keep the booted heap frozen and get dropped frozen cycles back
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_get_usage()'); ?>
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

preg_match_all('/^```php\n(.*?)^```/ms', file_get_contents(__DIR__ . '/../../docs/recipes.md'), $blocks);
array_map(fn (string $code) => eval($code), $blocks[1]);

// Each step leaves a young dead cycle, and replaces one of a hundred sessions, which are cycles too.
class Application
{
    public const STEPS = 5000;

    public Node $booted;
    public array $sessions = [];
    public int $steps = 0;
    public int $peak = 0;

    public function __construct()
    {
        $this->booted = live_heap(5000);
    }

    public function handle(int $request): void
    {
        cycle();
        $this->sessions[$request % 100] = having(cycle(), str_repeat('x', 5000));
        $this->peak = max($this->peak, memory_get_usage());
        $this->steps++;
        if ($this->steps === 100) {
            $this->sessions[] = str_repeat('x', 1 << 19);
        }
    }
}

class Server extends Application
{
    public function isRunning(): bool
    {
        return $this->steps < self::STEPS;
    }

    public function tick(): void
    {
        $this->handle($this->steps);
    }

    public function isIdle(): bool
    {
        return $this->steps % 10 === 0;
    }
}

function check(string $name, Application $program, Closure $run): void
{
    $program->sessions = array_map(fn () => having(cycle(), str_repeat('x', 5000)), range(0, 99));
    $session = new Probe($program->sessions[99]);
    $before = memory_get_usage();
    $change = status_change(fn () => $run($program), 'young_freed', 'full_freed');
    show($name, [
        'booted heap' => state_of($program->booted),
        'young garbage freed' => $change['young_freed'] >= Application::STEPS,
        'frozen session freed' => $change['full_freed'] > 0 && !$session->alive(),
        'memory bounded' => $program->peak < $before * 2,
    ]);
    GcIgnore\unfreeze();
}

check('worker', new Application(), fn ($application) => run_worker($application, range(0, Application::STEPS)));
gc_collect_cycles();
check('ticks', new Server(), run_server(...));
?>
--EXPECT--
worker: {"booted heap":"frozen","young garbage freed":true,"frozen session freed":true,"memory bounded":true}
ticks: {"booted heap":"frozen","young garbage freed":true,"frozen session freed":true,"memory bounded":true}

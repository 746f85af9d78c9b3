<?php

// Usage: php drive.inc MODULE FORCING_MODULE DIRECTORY FIRST_SEED SEEDS PERIOD PHP_COMMAND...
// Runs the program of each seed with a collection forced at every tick, and then at each tick in turn: PERIOD
// requests, of which each takes every PERIODth. A last run has no ticks, and so only the collections that gcignore
// brings about. It fails if a program fails that stock PHP passes. Last comes throwing.inc.

declare(strict_types=1);

namespace Forcing;

require __DIR__ . '/writer.inc';
require __DIR__ . '/../support/process.inc';

const EAGER = ['gcignore.big_array' => 1, 'gcignore.growth' => 1, 'gcignore.test_clock' => 0];
const NATURAL = ['gcignore.auto' => 1, 'gcignore.full_interval' => 1] + EAGER;
const STRESS = ['gcignore.auto_stress' => 1] + NATURAL;
const WHOLE = ['gcignore.pause_ms' => 0];
const SLICED = ['gcignore.pause_ms' => '0.000001'];
// The lengths of these two lists and of the writer's effects have no common factor, so that all combinations occur.
const MODES = [
    STRESS + WHOLE, STRESS + SLICED, EAGER, NATURAL + WHOLE, STRESS + SLICED, NATURAL + SLICED, STRESS + WHOLE,
];
const ENGINE_BY_SEED = ['interpreter', 'tracing', 'function', 'interpreter', 'tracing'];
// Without ticks, the first of these overflows every few statements, and the second hardly ever.
const THRESHOLDS = [8, 200, 200];
const HOT_JIT = [
    'opcache.enable_cli' => 1,
    'opcache.file_update_protection' => 0,
    'opcache.jit_buffer_size' => '16M',
    'opcache.jit_hot_func' => 1,
    'opcache.jit_hot_loop' => 1,
    'opcache.jit_hot_return' => 1,
    'opcache.jit_hot_side_exit' => 1,
    'forcing.statements' => 1,
];

/** @return array<string, array<string, int|string>> The settings of the interpreter, and of each JIT that PHP has. */
function engines(): array
{
    // A PHP that was moved after it was built pads this path with zero bytes.
    $opcache = rtrim(ini_get('extension_dir'), "\0") . '/opcache.so';
    $isShared = is_file($opcache);
    $jit = HOT_JIT + ($isShared ? ['zend_extension' => $opcache] : []);
    return ['interpreter' => []] + (!$isShared && !extension_loaded('Zend OPcache') ? [] : [
        'tracing' => ['opcache.jit' => 'tracing'] + $jit,
        'function' => ['opcache.jit' => 'function'] + $jit,
    ]);
}

final class Driver
{
    // A leak in stock PHP excuses only a leak.
    private const NONE = 0;
    private const LEAK = 1;
    private const WORSE = 2;

    /** @var array<string, int> */
    private array $totals = ['passed' => 0, 'failed' => 0, 'fail in stock PHP too' => 0];

    /** @param list<string> $php */
    public function __construct(private array $php, private string $module, private string $forcing)
    {
    }

    /** @param array<string, int|string> $settings */
    public function try(string $program, array $settings, int $period): void
    {
        $settings += ['forcing.roots' => 1, 'forcing.period' => $period, 'forcing.threshold' => 200];
        $settings += ['forcing.rescue' => 1];
        $command = $this->command([$this->module, $this->forcing], $settings, $program, $period);
        $output = run_program($command);
        $harm = self::harm($output, $period);
        if ($harm === self::NONE) {
            $this->add($output);
        } elseif (!$this->harmsStock($harm, $settings, $program, $period)) {
            $this->totals['failed']++;
            $faults = substr(preg_replace('/^(ok .*|Executing .*|Finished .*)\n/m', '', $output), 0, 3000);
            echo "Failed:\n", implode(' ', $command), "\n$faults\n";
        } else {
            $this->totals['fail in stock PHP too']++;
        }
    }

    // A run that forced nothing, or that stock PHP's faults ended too often, has shown nothing.
    public function conclude(): bool
    {
        echo 'PHP ', PHP_VERSION, ': ', urldecode(http_build_query($this->totals, '', ', ')), "\n";
        $exercised = array_diff_key($this->totals, ['failed' => 0, 'fail in stock PHP too' => 0]);
        return $this->totals['failed'] === 0
            && $this->totals['passed'] > 2 * $this->totals['fail in stock PHP too']
            && min($exercised) > 0;
    }

    /**
     * Hidden objects are no roots, so the same ticks bring stock PHP other collections. It gets more chances to meet
     * the fault, but none where nothing was forced: gcignore must bring about no collection that PHP cannot survive.
     *
     * @param array<string, int|string> $settings
     */
    private function harmsStock(int $harm, array $settings, string $program, int $requests): bool
    {
        foreach ($settings['forcing.roots'] === 0 ? [$requests] : [$requests, 2, 3, 4, 5] as $period) {
            $command = $this->command([$this->forcing], ['forcing.period' => $period] + $settings, $program, $requests);
            if (self::harm(run_program($command), $requests) >= $harm) {
                return true;
            }
        }
        return false;
    }

    /**
     * @param list<string> $modules
     * @param array<string, int|string> $settings
     * @return list<string>
     */
    private function command(array $modules, array $settings, string $program, int $requests): array
    {
        $command = ['timeout', '300', ...$this->php, ...php_options($settings, loadModule: false)];
        foreach ($modules as $module) {
            array_push($command, '-d', "extension=$module");
        }
        return [...$command, '--repeat', (string) $requests, $program];
    }

    private static function harm(string $output, int $requests): int
    {
        $rest = preg_replace('/^(Executing for the first time|Finished execution, repeating)\.\.\.\n/m', '', $output);
        $rest = preg_replace('/^ok \S+\n/m', '', $rest, -1, $count);
        $leaks = '/^(\[.*\]  Script: .*|.* :  Freeing .*|Last leak repeated .*|=== Total \d+ memory leaks .*)\n/m';
        if ($count !== $requests || preg_replace($leaks, '', $rest) !== '') {
            return self::WORSE;
        }
        return $rest === '' ? self::NONE : self::LEAK;
    }

    private function add(string $output): void
    {
        $this->totals['passed']++;
        preg_match_all('/"(\w+)":(\d+)/', $output, $counts, PREG_SET_ORDER);
        foreach ($counts as [, $name, $count]) {
            $this->totals[$name] = ($this->totals[$name] ?? 0) + (int) $count;
        }
    }
}

[, $module, $forcing, $directory, $first, $seeds, $period] = $argv;
$driver = new Driver(array_slice($argv, 7), $module, $forcing);
for ($seed = (int) $first; $seed < $first + $seeds; $seed++) {
    file_put_contents("$directory/$seed.php", Writer::program($seed));
    $settings = (engines()[ENGINE_BY_SEED[$seed % count(ENGINE_BY_SEED)]] ?? []) + MODES[$seed % count(MODES)];
    $driver->try("$directory/$seed.php", $settings, 1);
    $driver->try("$directory/$seed.php", $settings, (int) $period);
    $unforced = ['forcing.roots' => 0, 'forcing.threshold' => THRESHOLDS[$seed % count(THRESHOLDS)]];
    $driver->try("$directory/$seed.php", $unforced + $settings, 1);
}
foreach (PHP_VERSION_ID < 80400 ? [[]] : engines() as $engine) {
    $driver->try(__DIR__ . '/throwing.inc', ['forcing.steady' => 1] + $engine + MODES[0], 1);
}
exit($driver->conclude() ? 0 : 1);

<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Bare;
use Bench\Driver\Fpm;
use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Program\Catalog;
use Bench\Variant;
use RuntimeException;

/** What gcignore adds where there is nothing to collect. That is too little to time, so Callgrind counts it. */
final class InstructionSuite
{
    private const REQUESTS = 20;

    private readonly Table $table;

    private function __construct(private readonly Runner $runner)
    {
        $this->table = new Table('Instructions', 'Stock', 'Added', 'Share');
    }

    public static function run(Runner $runner): Section
    {
        $suite = new self($runner);
        $suite->requests();
        $suite->program(Catalog::Twig, 0.1);

        return new Section((string) $suite->table);
    }

    private function requests(): void
    {
        $directory = dirname(__DIR__, 2) . '/requests';
        $scripts = ["$directory/shelf.php", "$directory/empty.php"];
        $requests = (int) ceil(self::REQUESTS * $this->runner->php->conditions->scale);
        $stock = Fpm::measure($this->runner->php, Variant::Stock, $scripts, $requests);
        $auto = Fpm::measure($this->runner->php, Variant::Auto, $scripts, $requests);
        foreach (['A small request', 'An empty request'] as $index => $name) {
            if ($auto[$index]['body'] !== $stock[$index]['body']) {
                throw new RuntimeException("The response differs: {$auto[$index]['body']}");
            }
            $this->add($name, $stock[$index]['instructions'], $auto[$index]['instructions']);
        }
    }

    private function program(Catalog $program, float $scale): void
    {
        $job = fn (Variant $variant): Job => new Job(Bare::PREFIX . $program->value, $variant, $scale);
        $jobs = [$stock, $auto, $loaded] = array_map($job, [Variant::Stock, Variant::Auto, Variant::Loaded]);
        $results = $this->runner->count(...$jobs);
        $results->requireSameOutput(...$jobs);
        if ($results->median($stock, 'collections') > 0) {
            throw new RuntimeException("Stock PHP collects in $program->value, so the counts do not show the overhead");
        }
        $count = fn (Job $job): float => $results->median($job, 'instructions');
        $this->add($program->value, $count($stock), $count($auto));
        $this->add("$program->value, loaded but unused", $count($stock), $count($loaded));
    }

    private function add(string $name, float $stock, float $count): void
    {
        $share = sprintf('%+.2f%%', 100 * ($count / $stock - 1));
        $this->table->add($name, number_format($stock), number_format($count - $stock), $share);
    }
}

<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Bare;
use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Model\Loop;
use Bench\Model\Operation;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Variant;

/** Costs too small to time on a shared machine, counted in instructions. */
final class OverheadSuite
{
    private readonly int $emptyLoop;

    private function __construct(private readonly Runner $runner)
    {
        [$this->emptyLoop] = $runner->instructions(new Job(Operation::Nothing->value, Variant::Loaded));
    }

    public static function run(Runner $runner): string
    {
        $suite = new self($runner);
        $targets = new Targets();
        $suite->countCalls($targets);
        $suite->timeCalls($targets);
        $suite->countUnused($targets, Catalog::PhpParser);
        $suite->countUnused($targets, Catalog::Laravel);

        return $targets . $suite->fastPaths();
    }

    private function countCalls(Targets $targets): void
    {
        [$calls, $ids] = $this->instructions(
            new Job(Operation::IgnoreAndUnignore->value, Variant::Loaded),
            new Job(Operation::TwoIds->value, Variant::Loaded),
        );
        $targets->add(
            '`gc_ignore` + `gc_unignore` against two `spl_object_id`, instructions',
            sprintf('%s: %.0f against %.0f', Format::ratio($calls / $ids), $calls, $ids),
            'at most 1.5x',
            $calls / $ids <= 1.5,
        );
    }

    private function timeCalls(Targets $targets): void
    {
        $results = $this->runner->interleave(
            $empty = new Job(Operation::Nothing->value, Variant::Loaded, 100),
            $calls = new Job(Operation::IgnoreAndUnignore->value, Variant::Loaded, 100),
            $ids = new Job(Operation::TwoIds->value, Variant::Loaded, 100),
        );
        $time = fn (Job $job): float => $results->median($job, 'time') - $results->median($empty, 'time');
        $targets->within('The same in time', $time($calls), $time($ids), 1.5);
    }

    private function countUnused(Targets $targets, Catalog $program): void
    {
        $job = fn (Variant $variant): Job => new Job(Bare::PREFIX . $program->value, $variant, 0.05);
        $counts = $this->runner->instructions($job(Variant::Loaded), $job(Variant::Stock));
        $targets->instructions("Loaded but unused, $program->value, instructions", ...$counts);
    }

    private function fastPaths(): Table
    {
        $table = new Table('Instructions', 'Three properties', 'Not ignored', 'Ignored', 'Ratio');
        foreach ([Operation::Copy, Operation::Cast, Operation::Variables] as $operation) {
            foreach (['declared' => '', 'dynamic' => Loop::DYNAMIC] as $properties => $suffix) {
                [$plain, $ignored] = $this->instructions(
                    new Job($operation->value . $suffix, Variant::Loaded),
                    new Job($operation->value . $suffix, Variant::Hand),
                );
                $ratio = Format::ratio($ignored / $plain);
                $table->add($operation->value, $properties, number_format($plain), number_format($ignored), $ratio);
            }
        }

        return $table;
    }

    /** @return list<float> for one turn of each loop */
    private function instructions(Job ...$loops): array
    {
        $perTurn = fn (int $total): float => ($total - $this->emptyLoop) / (Loop::REPEATS * $this->runner->scale());

        return array_map($perTurn, $this->runner->instructions(...$loops));
    }
}

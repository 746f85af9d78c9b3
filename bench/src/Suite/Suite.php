<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Conditions;
use Bench\Driver\Runner;
use Bench\Output\Section;

/** The parts of the benchmark. Each has its own block in the docs. */
enum Suite: string
{
    case Programs = 'programs';
    case Busy = 'busy';
    case Jit = 'jit';
    case Workers = 'workers';
    case Pauses = 'pauses';
    case PausesWithJit = 'pauses-jit';
    case Pieces = 'pieces';
    case Arrays = 'arrays';
    case Http = 'http';
    case Late = 'late';
    case Limits = 'limits';
    case Costly = 'costly';
    case Instructions = 'instructions';
    case Functions = 'functions';
    case Verdict = 'verdict';
    case Visits = 'visits';

    /** @return list<self> */
    public static function published(): array
    {
        return array_values(array_filter(self::cases(), fn (self $suite): bool => $suite->page() !== null));
    }

    /** Null for a check whose figures are not published. */
    public function page(): ?string
    {
        return match ($this) {
            self::Visits => null,
            self::Verdict => 'analyze.md',
            default => 'benchmarks.md',
        };
    }

    public function conditions(Conditions $asked): Conditions
    {
        return new Conditions(
            $this === self::Jit || $this === self::PausesWithJit ? '8.5' : $asked->php,
            in_array($this, [self::Programs, self::Http, self::Costly], true) ? $asked->rounds : null,
            // These repeat the corpus. At its full size, the benchmark would not fit in a quarter of an hour.
            $this === self::Busy || $this === self::Jit ? $asked->scale / 2 : $asked->scale,
            $this === self::Busy || $asked->isBusy,
            $this === self::Jit || $asked->usesJit,
            $asked->ini,
        );
    }

    public function run(Runner $runner): Section
    {
        return match ($this) {
            self::Programs => ProgramSuite::run($runner),
            self::Busy => ProgramSuite::summary($runner, withLoops: true),
            self::Jit => ProgramSuite::summary($runner, withLoops: false),
            self::Workers => CaseSuite::workers($runner),
            self::Pauses => PauseSuite::run($runner),
            self::PausesWithJit => PauseSuite::withJit($runner),
            self::Pieces => PauseSuite::pieces($runner),
            self::Arrays => CaseSuite::arrays($runner),
            self::Http => HttpSuite::run($runner),
            self::Late => LateSuite::run($runner),
            self::Limits => LimitSuite::run($runner),
            self::Costly => CostlySuite::run($runner),
            self::Instructions => InstructionSuite::run($runner),
            self::Functions => FunctionSuite::run($runner),
            self::Verdict => VerdictSuite::run($runner),
            self::Visits => VisitSuite::run($runner),
        };
    }
}

<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Program\Catalog;
use Bench\Variant;
use Symfony\Component\Console\Command\Command;
use Symfony\Component\Console\Exception\InvalidOptionException;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Input\InputOption;

/** The command line of bench/run. */
final class Options
{
    private const SUITES = ['programs', 'ignore', 'freeze', 'analyze'];

    public function __construct(private readonly InputInterface $input)
    {
    }

    public static function define(Command $command): void
    {
        $value = InputOption::VALUE_REQUIRED;
        $flag = InputOption::VALUE_NONE;
        $list = fn (array $names): string => 'Comma-separated: ' . implode(', ', $names);
        $command
            ->addOption('suites', null, $value, $list(self::SUITES) . ' [default: all]')
            ->addOption('programs', null, $value, $list(self::programNames()) . '. Selects that suite')
            ->addOption('variants', null, $value, $list(self::variantNames()) . '. Selects the programs suite')
            ->addOption('rounds', null, $value, 'Runs of each measurement [default: 3]')
            ->addOption('quick', null, $flag, 'One round at a tenth of the size: shows only that everything runs')
            ->addOption('ini', null, $value | InputOption::VALUE_IS_ARRAY, 'name=value, for every run')
            ->addOption('module', null, $value, 'A gcignore.so to measure instead of building one')
            ->addOption('command', null, $flag, 'Print the PHP command line of each program and variant instead')
            ->addOption('write', null, $flag, 'Update the tables of docs/benchmarks.md and draw docs/auto.svg');
    }

    /** @return list<string> */
    public function suites(): array
    {
        $isImplied = $this->text('programs') !== null || $this->text('variants') !== null;

        return $this->choices('suites', self::SUITES) ?? ($isImplied ? ['programs'] : self::SUITES);
    }

    /** @return list<Catalog> */
    public function programs(): array
    {
        $names = $this->choices('programs', self::programNames()) ?? ['tuning', 'confirming'];

        return array_values(array_filter(
            Catalog::cases(),
            fn (Catalog $program): bool => array_intersect([$program->value, $program->role()], $names) !== [],
        ));
    }

    /** @return list<Variant> */
    public function variants(): array
    {
        $names = $this->choices('variants', self::variantNames());

        return $names === null
            ? [Variant::Stock, Variant::Off, Variant::Hand, Variant::Freeze, Variant::Auto, Variant::Plan]
            : array_map(Variant::from(...), $names);
    }

    public function rounds(): int
    {
        $rounds = $this->text('rounds') ?? ($this->flag('quick') ? 1 : 3);

        return filter_var($rounds, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
            ?: throw new InvalidOptionException('--rounds takes a positive integer');
    }

    public function scale(): float
    {
        return $this->flag('quick') ? 0.1 : 1;
    }

    /** @return list<string> */
    public function ini(): array
    {
        /** @var list<string> */
        return $this->input->getOption('ini');
    }

    public function module(): ?string
    {
        $path = $this->text('module');

        return $path === null ? null : (realpath($path) ?: throw new InvalidOptionException("$path does not exist"));
    }

    public function printsCommands(): bool
    {
        return $this->flag('command');
    }

    public function writesDocs(): bool
    {
        $isAltered = $this->flag('quick') || $this->ini() !== []
            || $this->text('programs') !== null || $this->text('variants') !== null;
        if ($this->flag('write') && $isAltered) {
            throw new InvalidOptionException('--write takes whole suites: no --quick, --ini, --programs or --variants');
        }

        return $this->flag('write');
    }

    /** @return list<string> */
    private static function programNames(): array
    {
        return [...array_column(Catalog::cases(), 'value'), 'tuning', 'confirming'];
    }

    /** @return list<string> */
    private static function variantNames(): array
    {
        return array_column(Variant::cases(), 'value');
    }

    /**
     * @param list<string> $known
     * @return list<string>|null
     */
    private function choices(string $option, array $known): ?array
    {
        $text = $this->text($option);
        $chosen = $text === null ? null : explode(',', $text);
        foreach (array_diff($chosen ?? [], $known) as $name) {
            throw new InvalidOptionException("--$option has no \"$name\"; it takes " . implode(', ', $known));
        }

        return $chosen;
    }

    private function text(string $option): ?string
    {
        /** @var string|null */
        return $this->input->getOption($option);
    }

    private function flag(string $option): bool
    {
        return $this->input->getOption($option) === true;
    }
}

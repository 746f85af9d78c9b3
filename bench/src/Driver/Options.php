<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Program\Catalog;
use Bench\Sample\Sample;
use Bench\Suite\Suite;
use Bench\Variant;
use Symfony\Component\Console\Command\Command;
use Symfony\Component\Console\Exception\InvalidOptionException;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Input\InputOption;

/** The command line of bench/run. */
final class Options
{
    private const PHPS = ['system', '8.5'];
    private const VARIANTS = ['auto', 'stock', 'off', 'loaded', 'hand', 'freeze'];
    /** Figures that were measured with one of these would not be those that the docs describe. */
    private const NOT_FOR_DOCS = ['programs', 'variants', 'quick', 'busy', 'jit', 'ini', 'php'];

    /** @var list<Suite> */
    public readonly array $suites;
    /** @var list<string> those that are to run outside any suite */
    public readonly array $programs;
    /** @var list<Variant> */
    public readonly array $variants;
    public readonly string $php;
    public readonly ?string $module;
    public readonly bool $printsCommands;
    public readonly bool $writesDocs;
    private readonly Conditions $asked;

    public function __construct(InputInterface $input)
    {
        /**
         * @var array{suites: ?string, programs: ?string, variants: ?string, rounds: ?string, module: ?string,
         *     php: ?string, ini: list<string>, quick: bool, busy: bool, jit: bool, command: bool, write: bool} $given
         */
        $given = $input->getOptions();
        $this->programs = self::programs($given['programs'], $given['variants'] !== null);
        $this->variants = array_map(Variant::from(...), self::choose($given['variants'] ?? 'auto', self::VARIANTS));
        $this->suites = self::suites($given['suites'], $this->programs === []);
        $this->php = in_array($given['php'], [null, ...self::PHPS], true) ? $given['php'] ?? 'system'
            : throw new InvalidOptionException('--php takes ' . implode(' or ', self::PHPS));
        $this->module = $given['module'] === null ? null : self::path($given['module']);
        $this->printsCommands = $given['command'];
        $this->writesDocs = $given['write'];
        $this->asked = new Conditions(
            $this->php,
            self::rounds($given['rounds'] ?? ($given['quick'] ? '1' : '3')),
            $given['quick'] ? 0.1 : 1.0,
            $given['busy'],
            $given['jit'],
            $given['ini'],
        );

        if ($given['write'] && array_intersect(array_keys(array_filter($given)), self::NOT_FOR_DOCS) !== []) {
            throw new InvalidOptionException('--write does not go with --' . implode(', --', self::NOT_FOR_DOCS));
        }
        if ($given['command'] && $this->suites !== []) {
            throw new InvalidOptionException('--command takes --programs, and no --suites');
        }
    }

    public static function define(Command $command): void
    {
        $value = InputOption::VALUE_REQUIRED;
        $flag = InputOption::VALUE_NONE;
        $list = fn (array $names): string => 'Comma-separated: ' . implode(', ', $names);
        $command
            ->addOption('suites', null, $value, $list(self::suiteNames()) . ' [default: all but visits]')
            ->addOption('programs', null, $value, 'Run these, a line each. ' . $list(self::programNames()))
            ->addOption('variants', null, $value, 'For --programs. ' . $list(self::VARIANTS) . ' [default: auto]')
            ->addOption('rounds', null, $value, 'Runs of each measurement that is repeated [default: 3]')
            ->addOption('quick', null, $flag, 'One round at a tenth of the size: shows only that everything runs')
            ->addOption('busy', null, $flag, 'Run twice as many busy processes as cores beside the measurements')
            ->addOption('jit', null, $flag, 'Switch on opcache and its tracing JIT, in stock PHP too')
            ->addOption('ini', null, $value | InputOption::VALUE_IS_ARRAY, 'name=value, for every run')
            ->addOption('php', null, $value, 'The PHP to measure: ' . implode(' or ', self::PHPS))
            ->addOption('module', null, $value, 'A gcignore.so for that PHP, to measure instead of building one')
            ->addOption('command', null, $flag, 'Print the PHP command line of each program and variant instead')
            ->addOption('write', null, $flag, 'Update the tables in docs/ and draw the charts');
    }

    /** @param Suite|null $suite null for the programs that run outside any */
    public function conditions(?Suite $suite): Conditions
    {
        return $suite?->conditions($this->asked) ?? $this->asked;
    }

    /** @return list<string> */
    private static function programs(?string $text, bool $isAllByDefault): array
    {
        if ($text === null) {
            return $isAllByDefault ? array_column(Catalog::cases(), 'value') : [];
        }

        return self::choose($text, self::programNames());
    }

    /** @return list<Suite> */
    private static function suites(?string $text, bool $isAllByDefault): array
    {
        if ($text === null) {
            return $isAllByDefault ? Suite::published() : [];
        }

        return array_map(Suite::from(...), self::choose($text, self::suiteNames()));
    }

    private static function rounds(string $text): int
    {
        return filter_var($text, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
            ?: throw new InvalidOptionException('--rounds takes a positive integer');
    }

    private static function path(string $path): string
    {
        return realpath($path) ?: throw new InvalidOptionException("$path does not exist");
    }

    /** @return list<string> */
    private static function suiteNames(): array
    {
        return array_column(Suite::cases(), 'value');
    }

    /** @return list<string> */
    private static function programNames(): array
    {
        return array_column([...Catalog::cases(), ...Sample::cases()], 'value');
    }

    /**
     * @param list<string> $known
     * @return list<string>
     */
    private static function choose(string $text, array $known): array
    {
        $chosen = explode(',', $text);
        $unknown = array_diff($chosen, $known);
        if ($unknown !== []) {
            throw new InvalidOptionException('"' . reset($unknown) . '" is not one of ' . implode(', ', $known));
        }

        return $chosen;
    }
}

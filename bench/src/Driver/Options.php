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
    private const SUITES = [
        'programs', 'pauses', 'pieces', 'http', 'late', 'limits', 'costly', 'arrays', 'arrays-8.5', 'requests',
        'ignore', 'freeze', 'analyze', 'verdict', 'overhead',
    ];
    private const PHPS = ['system', '8.5'];
    private const ROLES = ['tuning', 'confirming'];
    private const VARIANTS = [
        'stock', 'off', 'loaded', 'hand', 'freeze', 'auto', 'plan', 'whole', 'limited', 'explicit',
    ];

    /** @var list<string> */
    public readonly array $suites;
    /** @var list<Catalog> */
    public readonly array $programs;
    /** @var list<Variant>|null null for those that the tables need */
    public readonly ?array $variants;
    /** @var list<string> */
    public readonly array $ini;
    public readonly int $rounds;
    public readonly float $scale;
    public readonly string $php;
    public readonly ?string $module;
    public readonly bool $printsCommands;
    public readonly bool $writesDocs;

    public function __construct(InputInterface $input)
    {
        /**
         * @var array{suites: ?string, programs: ?string, variants: ?string, rounds: ?string, module: ?string,
         *     php: string, ini: list<string>, quick: bool, command: bool, write: bool} $given
         */
        $given = $input->getOptions();
        $isPartial = $given['programs'] !== null || $given['variants'] !== null;

        $this->suites = self::choose($given['suites'], self::SUITES) ?? ($isPartial ? ['programs'] : self::SUITES);
        $this->programs = self::programs(self::choose($given['programs'], self::programNames()) ?? self::ROLES);
        $variants = self::choose($given['variants'], self::VARIANTS);
        $this->variants = $variants === null ? null : array_map(Variant::from(...), $variants);
        $this->ini = $given['ini'];
        $this->rounds = self::rounds($given['rounds'] ?? ($given['quick'] ? '1' : '3'));
        $this->scale = $given['quick'] ? 0.1 : 1.0;
        $this->php = in_array($given['php'], self::PHPS, true) ? $given['php']
            : throw new InvalidOptionException('--php takes ' . implode(' or ', self::PHPS));
        $this->module = $given['module'] === null ? null : self::path($given['module']);
        $this->printsCommands = $given['command'];
        $this->writesDocs = $given['write'];

        if ($given['write'] && ($isPartial || $given['quick'] || $given['ini'] !== [] || $this->php !== 'system')) {
            throw new InvalidOptionException('--write does not go with --quick, --ini, --php, --programs, --variants');
        }
    }

    public static function define(Command $command): void
    {
        $value = InputOption::VALUE_REQUIRED;
        $flag = InputOption::VALUE_NONE;
        $list = fn (array $names): string => 'Comma-separated: ' . implode(', ', $names);
        $command
            ->addOption('suites', null, $value, $list(self::SUITES) . ' [default: all]')
            ->addOption('programs', null, $value, $list(self::programNames()) . '. Selects the programs suite')
            ->addOption('variants', null, $value, $list(self::VARIANTS) . '. Selects the programs suite')
            ->addOption('rounds', null, $value, 'Runs of each measurement that is repeated [default: 3]')
            ->addOption('quick', null, $flag, 'One round at a tenth of the size: shows only that everything runs')
            ->addOption('ini', null, $value | InputOption::VALUE_IS_ARRAY, 'name=value, for every run')
            ->addOption('php', null, $value, 'The PHP to measure: ' . implode(' or ', self::PHPS), 'system')
            ->addOption('module', null, $value, 'A gcignore.so for that PHP, to measure instead of building one')
            ->addOption('command', null, $flag, 'Print the PHP command line of each program and variant instead')
            ->addOption('write', null, $flag, 'Update the tables in docs/ and draw the charts');
    }

    /**
     * @param list<string> $names of programs or roles
     * @return list<Catalog>
     */
    private static function programs(array $names): array
    {
        return array_values(array_filter(
            Catalog::cases(),
            fn (Catalog $program): bool => array_intersect([$program->value, $program->role()], $names) !== [],
        ));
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
    private static function programNames(): array
    {
        return [...array_column(Catalog::cases(), 'value'), ...self::ROLES];
    }

    /**
     * @param list<string> $known
     * @return list<string>|null
     */
    private static function choose(?string $text, array $known): ?array
    {
        $chosen = $text === null ? null : explode(',', $text);
        $unknown = array_diff($chosen ?? [], $known);
        if ($unknown !== []) {
            throw new InvalidOptionException('"' . reset($unknown) . '" is not one of ' . implode(', ', $known));
        }

        return $chosen;
    }
}

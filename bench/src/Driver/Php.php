<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Cache;
use Bench\Variant;

/** Turns a job into a command line. No php.ini is read: a debugger loaded there would distort every figure. */
final class Php
{
    private const EXTENSIONS = [
        'ctype', 'dom', 'fileinfo', 'iconv', 'mbstring', 'pdo', 'pdo_sqlite', 'simplexml', 'tokenizer', 'xml',
    ];

    /** @param list<string> $ini the user's settings as name=value, for every run */
    public function __construct(
        private readonly string $module,
        private readonly string $meter,
        private readonly array $ini,
        public readonly float $scale,
    ) {
    }

    /** @return list<string> */
    public function command(Job $job): array
    {
        $modules = [...self::EXTENSIONS, ...($job->variant->loadsExtension() ? [$this->module] : []), $this->meter];
        $settings = [
            'memory_limit=-1',
            'display_errors=stderr',
            'bench.cache=' . Cache::directory(),
            ...array_map(fn (string $module): string => "extension=$module", $modules),
            ...match ($job->variant) {
                Variant::Off => ['zend.enable_gc=0'],
                Variant::Auto => ['gcignore.auto=1'],
                default => [],
            },
            ...$job->ini,
            ...$this->ini,
        ];

        return [
            PHP_BINARY,
            '-n',
            ...array_map(fn (string $setting): string => "-d$setting", $settings),
            dirname(__DIR__, 2) . '/measure.php',
            $job->workload,
            $job->variant->value,
            (string) ($job->scale * $this->scale),
            ...$job->plannedClasses,
        ];
    }
}

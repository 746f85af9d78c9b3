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
        'xmlreader', 'xmlwriter', 'zip',
    ];

    /** @param list<string> $ini the user's settings as name=value, for every run */
    public function __construct(public readonly Build $build, private readonly array $ini, public readonly float $scale)
    {
    }

    /** @return list<string> */
    public function command(Job $job): array
    {
        $settings = ["extension={$this->build->meter}", ...$job->ini, ...$job->limit?->settings() ?? []];

        return [
            ...$job->limit?->launcher() ?? [],
            $this->build->binary,
            ...$this->options($job->variant, $settings),
            dirname(__DIR__, 2) . '/measure.php',
            $job->workload,
            $job->variant->value,
            (string) ($job->scale * $this->scale),
            ...$job->plannedClasses,
        ];
    }

    /**
     * @param list<string> $more settings as name=value; an extension among them is loaded after gcignore
     * @return list<string> for php or php-fpm
     */
    public function options(Variant $variant, array $more): array
    {
        $modules = [
            ...array_diff(self::EXTENSIONS, $this->build->builtIn),
            ...($variant->loadsExtension() ? [$this->build->module] : []),
        ];
        $settings = [
            'memory_limit=-1',
            'display_errors=stderr',
            'bench.cache=' . Cache::directory(),
            ...array_map(fn (string $module): string => "extension=$module", $modules),
            ...$variant->settings(),
            ...$more,
            ...$this->ini,
        ];

        return ['-n', ...array_map(fn (string $setting): string => "-d$setting", $settings)];
    }
}

<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Bare;
use Bench\Cache;
use Bench\Variant;

/** Turns a job into a command line. No php.ini is read: a debugger loaded there would distort every figure. */
final class Php
{
    private const EXTENSIONS = [
        'ctype', 'dom', 'fileinfo', 'iconv', 'mbstring', 'pdo', 'pdo_sqlite', 'simplexml', 'tokenizer', 'xml',
        'xmlreader', 'xmlwriter', 'zip',
    ];
    private const JIT = ['opcache.enable_cli=1', 'opcache.jit=tracing', 'opcache.jit_buffer_size=128M'];

    public function __construct(public readonly Build $build, public readonly Conditions $conditions)
    {
    }

    /** @return list<string> */
    public function command(Job $job): array
    {
        $settings = [
            ...(str_starts_with($job->workload, Bare::PREFIX) ? [] : ["extension={$this->build->meter}"]),
            ...($job->usesJit ? $this->jit() : []),
            ...$job->ini,
            ...$job->limit?->settings() ?? [],
        ];

        return [
            ...$job->limit?->launcher() ?? [],
            $this->build->binary,
            ...$this->options($job->variant, $settings),
            dirname(__DIR__, 2) . '/measure.php',
            $job->workload,
            $job->variant->value,
            (string) ($job->scale * $this->conditions->scale),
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
            ...($this->conditions->usesJit ? $this->jit() : []),
            ...$more,
            ...$this->conditions->ini,
        ];

        return ['-n', ...array_map(fn (string $setting): string => "-d$setting", array_unique($settings))];
    }

    /** @return list<string> the settings that load opcache, and have it take files however new they are */
    public function opcache(): array
    {
        $module = in_array('zend opcache', $this->build->builtIn, true) ? [] : ['zend_extension=opcache'];

        return [...$module, 'opcache.file_update_protection=0'];
    }

    /** @return list<string> */
    private function jit(): array
    {
        return [...$this->opcache(), ...self::JIT];
    }
}

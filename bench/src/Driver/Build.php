<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Cache;
use Symfony\Component\Process\Process;

/** One PHP, with gcignore and the meter built for it. */
final class Build
{
    /** @param list<string> $builtIn the extensions that it has without a php.ini, in lower case */
    private function __construct(
        public readonly string $binary,
        public readonly string $version,
        public readonly array $builtIn,
        public readonly string $module,
        public readonly string $meter,
    ) {
    }

    /**
     * @param string $php as scripts/php-config-for takes it
     * @param string|null $module a gcignore.so to use instead of building one
     */
    public static function make(string $php, ?string $module): self
    {
        $root = dirname(__DIR__, 3);
        $config = self::output("$root/scripts/php-config-for", $php);
        $binary = self::output($config, '--php-binary');

        $meter = Cache::directory() . "/meter-$php-" . hash('crc32b', $root);
        self::output('cmake', '-S', "$root/bench/meter", '-B', $meter, "-DPHP_CONFIG=$config");
        self::output('cmake', '--build', $meter);

        return new self(
            $binary,
            self::output($config, '--version'),
            explode("\n", strtolower(self::output($binary, '-n', '-m'))),
            $module ?? self::output("$root/scripts/build", $php) . '/gcignore.so',
            "$meter/meter.so",
        );
    }

    private static function output(string ...$command): string
    {
        return trim((new Process($command, timeout: null))->mustRun()->getOutput());
    }
}

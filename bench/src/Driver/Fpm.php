<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Variant;
use Illuminate\Filesystem\Filesystem;
use RuntimeException;
use Symfony\Component\Process\Process;

/** A php-fpm with opcache and one worker, under Callgrind. */
final class Fpm
{
    /** The first ones compile the scripts. */
    private const WARM_UP = 3;

    /**
     * @param list<string> $scripts
     * @return list<array{instructions: float, body: string}> for each script, of the mean request and the last
     */
    public static function measure(Php $php, Variant $variant, array $scripts, int $requests): array
    {
        $directory = sys_get_temp_dir() . '/' . uniqid('fpm', true);
        mkdir($directory, 0700);
        $each = self::WARM_UP + $requests;
        $server = self::server($php, $variant, $directory);
        try {
            $server->start();
            $server->waitUntil(fn (): bool => str_contains($server->getErrorOutput(), 'ready to handle'))
                ?: throw new RuntimeException("php-fpm did not start: {$server->getErrorOutput()}");
            $bodies = array_map(fn (string $script): string => self::request($directory, $script, $each), $scripts);
            // The worker answers before it ends a request, so one more makes sure that all are counted.
            self::request($directory, $scripts[0], 1);

            $measured = [];
            foreach ($bodies as $index => $body) {
                $numbers = range($index * $each + self::WARM_UP + 1, ($index + 1) * $each);
                $counts = array_map(fn (int $number): int => self::instructions($directory, $number), $numbers);
                $measured[] = ['instructions' => fdiv(array_sum($counts), $requests), 'body' => $body];
            }

            return $measured;
        } finally {
            $server->stop();
            (new Filesystem())->deleteDirectory($directory);
        }
    }

    private static function server(Php $php, Variant $variant, string $directory): Process
    {
        file_put_contents("$directory/fpm.conf", <<<INI
            error_log = $directory/log
            [bench]
            listen = $directory/socket
            pm = static
            pm.max_children = 1
            INI);
        $binary = $php->build->binary;

        return new Process([
            'valgrind',
            '--tool=callgrind',
            '--dump-after=php_request_shutdown',
            "--callgrind-out-file=$directory/counts.%p",
            // /usr/bin/php8.2 has /usr/sbin/php-fpm8.2.
            dirname($binary, 2) . '/sbin/php-fpm' . substr(basename($binary), strlen('php')),
            ...$php->options($variant, [...$php->opcache(), 'memory_limit=128M']),
            '--nodaemonize',
            '--force-stderr',
            '--allow-to-run-as-root',
            "--fpm-config=$directory/fpm.conf",
        ], timeout: 300);
    }

    private static function request(string $directory, string $script, int $times): string
    {
        $variables = ['REQUEST_METHOD' => 'GET', 'REQUEST_URI' => '/shelves/7', 'SCRIPT_FILENAME' => $script];
        $body = '';
        while ($times-- > 0) {
            $client = new Process(['cgi-fcgi', '-bind', '-connect', "$directory/socket"], env: $variables);
            $body = $client->mustRun()->getOutput();
        }

        return str_ends_with(trim($body), '}') ? substr($body, (int) strpos($body, "\r\n\r\n"))
            : throw new RuntimeException("$script answered: $body");
    }

    /** From the end of the request before to the end of this one. */
    private static function instructions(string $directory, int $request): int
    {
        $dumps = glob("$directory/counts.*.$request") ?: throw new RuntimeException("No count for request $request");
        preg_match('/^totals: (\d+)/m', (string) file_get_contents($dumps[0]), $match);

        return (int) ($match[1] ?? throw new RuntimeException("$dumps[0] has no total"));
    }
}

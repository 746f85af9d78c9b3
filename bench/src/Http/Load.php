<?php

declare(strict_types=1);

namespace Bench\Http;

use Bench\Statistics;
use RuntimeException;

/**
 * Sends requests on one connection by a fixed timetable. A request's latency counts from the time at which it
 * was due, so a pause is charged to every request that it holds up.
 */
final class Load
{
    public const REQUESTS = 10_000;
    public const PER_SECOND = 2000;

    private const MOST_SECONDS = 60;

    /** @return array<string, float|string> latencies, and a checksum of the bodies */
    public static function send(string $address, float $scale): array
    {
        $connection = stream_socket_client($address) ?: throw new RuntimeException("No connection to $address");
        stream_set_timeout($connection, self::MOST_SECONDS);
        // The server loads its classes for the first request.
        $bodies = self::request($connection);

        $start = self::now();
        $latencies = [];
        do {
            $due = $start + count($latencies) / self::PER_SECOND;
            usleep((int) max(0, ($due - self::now()) * 1e6));
            $bodies .= self::request($connection);
            $latencies[] = self::now() - $due;
            if (self::now() - $start > self::MOST_SECONDS) {
                throw new RuntimeException('The server is too slow for the load');
            }
        } while (count($latencies) < self::REQUESTS * $scale);

        return [
            'latency_median' => Statistics::median($latencies),
            'latency_99' => Statistics::percentile($latencies, 99),
            'latency_longest' => max($latencies),
            'bodies' => md5($bodies),
        ];
    }

    /**
     * @param resource $connection
     * @return string the body, which is one line
     */
    private static function request(mixed $connection): string
    {
        fwrite($connection, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        $head = (string) stream_get_line($connection, 4096, "\r\n\r\n");
        if (!str_starts_with($head, 'HTTP/1.1 200')) {
            throw new RuntimeException("The server answered: $head");
        }

        return (string) fgets($connection);
    }

    private static function now(): float
    {
        return hrtime(true) / 1e9;
    }
}

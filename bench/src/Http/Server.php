<?php

declare(strict_types=1);

namespace Bench\Http;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Session;
use Bench\Sample\Part\SessionStore;
use Bench\Variant;
use HashContext;
use React\ChildProcess\Process;
use React\EventLoop\Loop;
use React\Http\HttpServer;
use React\Http\Message\Response;
use React\Socket\SocketServer;
use RuntimeException;

/**
 * A react/http server with half a million live objects. Each request visits one session and replaces another.
 * It serves one run of the load, from a second process.
 */
final class Server extends Program
{
    private const OBJECTS = 500_000;
    private const STEP = 0.0001;
    private const REST = 0.001;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $store = new SessionStore();
        $store->open((int) (self::OBJECTS * $scale / Session::OBJECTS));
        $socket = new SocketServer('127.0.0.1:0', ['tcp' => ['tcp_nodelay' => true]]);
        (new HttpServer(fn (): Response => Response::plaintext("{$store->serve(1, 1)}\n")))->listen($socket);
        if ($placement->variant === Variant::Step) {
            $this->stepWhenIdle($placement);
        }

        $command = [PHP_BINARY, '-n', dirname(__DIR__, 2) . '/load.php', "{$socket->getAddress()}", "$scale"];
        $load = new Process('exec ' . implode(' ', array_map(escapeshellarg(...), $command)));
        $load->start();
        $answer = '';
        foreach ([$load->stdout, $load->stderr] as $stream) {
            $stream?->on('data', function (string $data) use (&$answer): void {
                $answer .= $data;
            });
        }
        $load->on('exit', Loop::stop(...));
        Loop::run();
        $socket->close();

        if ($load->getExitCode() !== 0) {
            throw new RuntimeException("The load failed: $answer");
        }
        $this->figures = json_decode($answer, true, flags: JSON_THROW_ON_ERROR);
        hash_update($output, (string) $this->figures['bodies']);
    }

    /** The loop serves the requests that are waiting between any two steps. */
    private function stepWhenIdle(Placement $placement): void
    {
        $again = fn () => $this->stepWhenIdle($placement);
        if ($placement->step(self::STEP)) {
            Loop::futureTick($again);
        } else {
            Loop::addTimer(self::REST, $again);
        }
    }
}

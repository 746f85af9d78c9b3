<?php

declare(strict_types=1);

namespace Bench\Driver;

use Closure;
use RuntimeException;
use Symfony\Component\Process\InputStream;
use Symfony\Component\Process\Process;

/** Processes that keep the cores busy. */
final class Neighbours
{
    /**
     * @template T
     * @param Closure(): T $work
     * @return T
     */
    public static function beside(int $count, Closure $work): mixed
    {
        $processes = [];
        try {
            while (count($processes) < $count) {
                $command = [PHP_BINARY, '-n', dirname(__DIR__, 2) . '/busy.php'];
                $processes[] = $process = new Process($command, input: new InputStream(), timeout: null);
                $process->start();
            }
            $result = $work();
            foreach ($processes as $process) {
                if (!$process->isRunning()) {
                    throw new RuntimeException("A busy process ended early: {$process->getErrorOutput()}");
                }
            }

            return $result;
        } finally {
            foreach ($processes as $process) {
                $process->stop();
            }
        }
    }
}

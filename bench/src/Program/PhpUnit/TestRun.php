<?php

declare(strict_types=1);

namespace Bench\Program\PhpUnit;

use Bench\Placement;
use Bench\Program\Input;
use Bench\Program\Program;
use HashContext;
use PHPUnit\TextUI\Application;
use RuntimeException;

/** PHPUnit runs a suite and writes its report for JUnit. */
final class TestRun extends Program
{
    private const CASES = 3500;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        DispatcherCase::$cases = (int) ceil(self::CASES * $scale);
        $path = (string) tempnam(sys_get_temp_dir(), 'junit');
        $options = ['--no-configuration', '--no-output', '--do-not-cache-result', "--log-junit=$path"];
        $status = (new Application())->run(['phpunit', ...$options, __DIR__ . '/DispatcherCase.php']);
        $report = Input::read($path);
        unlink($path);
        if ($status !== 0) {
            throw new RuntimeException('The tests failed: ' . substr($report, 0, 2000));
        }
        hash_update($output, (string) preg_replace('/ (time|file)="[^"]*"/', '', $report));
    }
}

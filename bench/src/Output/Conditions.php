<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Driver\Runner;

/** The line that says where a table's figures come from. */
final class Conditions
{
    public static function describe(Runner $runner): string
    {
        preg_match('/^model name\s*: (.+)$/m', (string) file_get_contents('/proc/cpuinfo'), $processor);

        return sprintf(
            "Measured on %s with PHP %s, %s, %s%s.\n\n",
            gmdate('Y-m-d'),
            $runner->php->build->version,
            $processor[1] ?? php_uname('m'),
            $runner->rounds === 1 ? 'one round' : "medians of $runner->rounds rounds",
            $runner->scale() < 1 ? '. **At reduced size: the targets do not apply**' : '',
        );
    }
}

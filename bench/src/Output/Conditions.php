<?php

declare(strict_types=1);

namespace Bench\Output;

/** The line that says where a table's figures come from. */
final class Conditions
{
    public static function describe(int $rounds, float $scale): string
    {
        preg_match('/^model name\s*: (.+)$/m', (string) file_get_contents('/proc/cpuinfo'), $processor);

        return sprintf(
            "Measured on %s with PHP %s, %s, %s%s.\n\n",
            gmdate('Y-m-d'),
            PHP_VERSION,
            $processor[1] ?? php_uname('m'),
            $rounds === 1 ? 'one round' : "medians of $rounds rounds",
            $scale < 1 ? '. **At reduced size: the targets do not apply**' : '',
        );
    }
}

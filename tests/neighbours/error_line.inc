<?php

// Dies at memory_limit in add(), and only later makes a call at which gcignore can end it.

declare(strict_types=1);

function add(array &$lines): void
{
    $lines[] = str_repeat('x', 100_000);
}

function innocent(): int
{
    return mt_rand();
}

register_shutdown_function(function (): void {
    $error = error_get_last();
    echo 'shutdown: ', strstr($error['message'], ' (', true), " on line {$error['line']}\n";
});
for ($lines = [];; innocent()) {
    add($lines);
}

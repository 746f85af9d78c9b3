<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

use RuntimeException;

final class File
{
    /** @return resource a new descriptor. PHP's warning says why if there is none. */
    public static function open(): mixed
    {
        return fopen(__FILE__, 'r') ?: throw new RuntimeException('Could not open a file');
    }
}

<?php

declare(strict_types=1);

namespace Bench;

use GcIgnore;

/** What was at work in this process, so that the driver can refuse a run that measured something else. */
final class Engine
{
    /** @return array<string, int|string> */
    public static function describe(Variant $variant): array
    {
        $opcache = function_exists('opcache_get_status') ? opcache_get_status(false) : false;
        $figures = ['jit' => (int) ($opcache['jit']['on'] ?? false)];
        if (!$variant->loadsExtension()) {
            return $figures;
        }
        $status = GcIgnore\status();

        return [
            ...$figures,
            'state' => $status['state'],
            'state_reason' => $status['state_reason'],
            'status' => json_encode($status, JSON_THROW_ON_ERROR),
        ];
    }
}

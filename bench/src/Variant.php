<?php

declare(strict_types=1);

namespace Bench;

/** How a workload treats the collector. */
enum Variant: string
{
    case Stock = 'stock';
    case Off = 'off';
    case Loaded = 'loaded';
    case Hand = 'hand';
    case Freeze = 'freeze';
    case Auto = 'auto';
    case Plan = 'plan';

    public function loadsExtension(): bool
    {
        return $this !== self::Stock && $this !== self::Off;
    }
}

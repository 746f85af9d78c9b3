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
    case Whole = 'whole';
    case Limited = 'limited';
    case Explicit = 'explicit';
    case Step = 'step';
    case Live = 'live';
    case Acyclic = 'acyclic';

    public function loadsExtension(): bool
    {
        return !in_array($this, [self::Stock, self::Off, self::Live, self::Acyclic], true);
    }

    /** @return list<string> as name=value */
    public function settings(): array
    {
        return match ($this) {
            self::Off => ['zend.enable_gc=0'],
            self::Auto, self::Limited, self::Explicit, self::Step => ['gcignore.auto=1'],
            self::Whole => ['gcignore.auto=1', 'gcignore.pause_ms=0'],
            default => [],
        };
    }
}

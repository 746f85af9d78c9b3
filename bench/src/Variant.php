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
    case Step = 'step';
    case Acyclic = 'acyclic';

    public function loadsExtension(): bool
    {
        return !in_array($this, [self::Stock, self::Off, self::Acyclic], true);
    }

    public function isAutomatic(): bool
    {
        return $this === self::Auto || $this === self::Step;
    }

    /** @return list<string> as name=value */
    public function settings(): array
    {
        return match (true) {
            $this === self::Off => ['zend.enable_gc=0'],
            $this->isAutomatic() => ['gcignore.auto=1'],
            default => [],
        };
    }
}

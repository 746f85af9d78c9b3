<?php

declare(strict_types=1);

namespace Bench;

use GcIgnore;

/**
 * The points at which a workload would call the extension. Each acts only in its own variants,
 * and all that it does there counts as collector time.
 */
final class Placement
{
    public function __construct(public readonly Variant $variant)
    {
    }

    /** $calls finds objects and passes them to gc_ignore() or gc_unignore(). */
    public function byHand(callable $calls): void
    {
        if ($this->ignores()) {
            meter_charge($calls);
        }
    }

    /** What is alive now is expected to stay. */
    public function freeze(): void
    {
        if ($this->freezes()) {
            meter_charge(GcIgnore\freeze(...));
        }
    }

    /** Between two ticks or requests: get frozen garbage back if memory has grown. */
    public function idle(): void
    {
        if ($this->freezes() && GcIgnore\status()['full_due']) {
            meter_charge(function (): void {
                GcIgnore\collect_full();
                $this->freeze();
            });
        }
    }

    /** Runs one step of gcignore's work, and returns whether more remains. */
    public function step(float $seconds): bool
    {
        return meter_charge(fn (): bool => GcIgnore\step($seconds));
    }

    /** Ignores the object in every variant that can. */
    public function hide(object $object): void
    {
        if ($this->variant->loadsExtension()) {
            meter_charge(fn (): bool => gc_ignore($object));
        }
    }

    public function ignores(): bool
    {
        return $this->variant === Variant::Hand;
    }

    public function breaksCycles(): bool
    {
        return $this->variant === Variant::Acyclic;
    }

    private function freezes(): bool
    {
        return $this->variant === Variant::Freeze;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Pauses;
use Bench\Placement;
use Bench\Workload;

/** Repeats an operation on an object with three properties. */
final class Loop implements Workload
{
    public const REPEATS = 200_000;

    /** After an operation's name, asks for a stdClass instead of a class with declared properties. */
    public const DYNAMIC = '-dynamic';

    private function __construct(private readonly Operation $operation, private readonly object $object)
    {
    }

    public static function named(string $name): self
    {
        $object = new Vector(1, 2, 3);

        return new self(
            Operation::from(str_replace(self::DYNAMIC, '', $name)),
            str_ends_with($name, self::DYNAMIC) ? (object) (array) $object : $object,
        );
    }

    public function measure(Placement $placement, float $scale): array
    {
        $placement->byHand(fn (): bool => gc_ignore($this->object));
        $repeats = (int) (self::REPEATS * $scale);

        return ['time' => Pauses::time(fn (): mixed => $this->operation->repeat($this->object, $repeats)) / $repeats];
    }
}

<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Variant;

/** One run of measure.php. */
final class Job
{
    /**
     * @param list<string> $ini settings as name=value
     * @param list<string> $plannedClasses
     */
    public function __construct(
        public readonly string $workload,
        public readonly Variant $variant,
        public readonly float $scale = 1,
        public readonly array $ini = [],
        public readonly array $plannedClasses = [],
        public readonly ?Limit $limit = null,
    ) {
    }

    public function name(): string
    {
        $words = [$this->workload, $this->variant->value, "x$this->scale", ...$this->ini, (string) $this->limit];

        return trim(implode(' ', $words));
    }
}

<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Variant;

/** One run of measure.php. */
final class Job
{
    /** @param list<string> $ini settings as name=value */
    public function __construct(
        public readonly string $workload,
        public readonly Variant $variant,
        public readonly float $scale = 1,
        public readonly array $ini = [],
        public readonly ?Limit $limit = null,
        public readonly bool $usesJit = false,
    ) {
    }

    /** The same work in stock PHP. */
    public function stock(): self
    {
        return new self($this->workload, Variant::Stock, $this->scale, [], $this->limit, $this->usesJit);
    }

    public function name(): string
    {
        $words = [$this->workload, $this->variant->value, "x$this->scale", ...$this->ini, (string) $this->limit];

        return implode(' ', array_filter([...$words, $this->usesJit ? 'jit' : '']));
    }
}

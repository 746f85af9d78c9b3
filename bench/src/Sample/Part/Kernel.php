<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** An application whose error handler stays installed. */
final class Kernel
{
    /** @var list<object> */
    public array $services = [];

    public function __construct(int $services)
    {
        for ($i = 0; $i < $services; $i++) {
            $this->services[] = new class ($this, ['slot' => $i]) {
                /** @param array<string, int> $options */
                public function __construct(public readonly Kernel $kernel, public readonly array $options)
                {
                }
            };
        }
        set_error_handler([$this, 'onError']);
    }

    public function onError(): bool
    {
        return false;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

final class Vector
{
    public function __construct(public float $x, public float $y, public float $z)
    {
    }
}

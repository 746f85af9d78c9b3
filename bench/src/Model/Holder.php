<?php

declare(strict_types=1);

namespace Bench\Model;

final class Holder
{
    /** @var list<Vector> */
    private array $vectors = [];

    public function add(Vector $vector): void
    {
        $this->vectors[] = $vector;
    }

    /** @return list<Vector> */
    public function vectors(): array
    {
        return $this->vectors;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Placement;
use Bench\Workload;

/** How many roots it adds to make small objects and pass them around. */
final class Roots implements Workload
{
    private const OBJECTS = 100_000;

    public function measure(Placement $placement, float $scale): array
    {
        gc_disable();
        $vectors = [];
        $roots = 0;
        for ($i = 0; $i < self::OBJECTS * $scale; $i++) {
            $before = gc_status()['roots'];
            $vectors[] = new Vector($i, 0, 0);
            if ($placement->ignores()) {
                gc_ignore($vectors[$i]);
            }
            $this->move($vectors[$i]);
            $roots += gc_status()['roots'] - $before;
        }

        return ['objects' => count($vectors), 'roots' => $roots];
    }

    private function move(Vector $vector): void
    {
        $vector->y++;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Placement;
use Bench\Workload;
use Closure;

/** The bytes that a record takes in each shape, once it has been through a collection. */
final class Records implements Workload
{
    public const FIELDS = [1, 3, 10];
    public const SHAPES = ['Array', 'Object', 'Ignored object', 'Object with a property table'];
    private const RECORDS = 20_000;

    public function measure(Placement $placement, float $scale): array
    {
        $figures = [];
        foreach (self::FIELDS as $fields) {
            foreach (self::SHAPES as $shape) {
                $figures["$shape $fields"] = $this->bytes(fn (): array|object => $this->record($shape, $fields));
            }
        }

        return $figures;
    }

    /** @param Closure(): (array<mixed>|object) $make */
    private function bytes(Closure $make): float
    {
        // The first batch pays for what is allocated only once, such as the growth of the object store.
        $records = array_map($make, range(1, self::RECORDS));
        $records = array_fill(0, self::RECORDS, null);
        $before = memory_get_usage();
        for ($i = 0; $i < self::RECORDS; $i++) {
            $record = $make();
            $records[$i] = $record;
        }
        gc_collect_cycles();

        return fdiv(memory_get_usage() - $before, count($records));
    }

    /** @return array<mixed>|object */
    private function record(string $shape, int $fields): array|object
    {
        if ($shape === 'Array') {
            $array = [];
            foreach (array_slice(range('a', 'j'), 0, $fields) as $key) {
                $array[$key] = 0;
            }

            return $array;
        }
        $object = $this->object($fields);
        match ($shape) {
            'Ignored object' => gc_ignore($object),
            'Object with a property table' => get_object_vars($object),
            default => null,
        };

        return $object;
    }

    private function object(int $fields): object
    {
        return match ($fields) {
            1 => new class {
                public int $a = 0;
            },
            3 => new Vector(0, 0, 0),
            default => new class {
                public int $a = 0;
                public int $b = 0;
                public int $c = 0;
                public int $d = 0;
                public int $e = 0;
                public int $f = 0;
                public int $g = 0;
                public int $h = 0;
                public int $i = 0;
                public int $j = 0;
            },
        };
    }
}

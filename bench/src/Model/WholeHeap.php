<?php

declare(strict_types=1);

namespace Bench\Model;

use Bench\Pauses;
use Bench\Placement;
use Bench\Resident;
use Bench\Statistics;
use Bench\Variant;
use Bench\Workload;
use GcIgnore;

/** The calls that visit the server's whole heap, each after a tick. */
final class WholeHeap implements Workload
{
    public function measure(Placement $placement, float $scale): array
    {
        $server = new Server($scale);

        return $placement->variant === Variant::Freeze
            ? [...$this->freeze($server), 'collection' => $this->collection($server)]
            : $this->analyze($server);
    }

    private function collection(Server $server): float
    {
        $times = [];
        for ($i = 0; $i < 3; $i++) {
            $server->tick();
            $times[] = Pauses::time(GcIgnore\collect_full(...));
        }

        return Statistics::median($times);
    }

    /** @return array{freeze: float, bytes: float} */
    private function freeze(Server $server): array
    {
        $server->tick();
        $resident = Resident::now();
        $heap = memory_get_usage();
        $time = Pauses::time(GcIgnore\freeze(...));
        $growth = max(memory_get_usage() - $heap, Resident::now() - $resident);

        return ['freeze' => $time, 'bytes' => fdiv($growth, $server->entities)];
    }

    /** @return array{analyze: float, bytes: float} */
    private function analyze(Server $server): array
    {
        $server->tick();
        $resident = Resident::now();
        $time = Pauses::time(GcIgnore\analyze(...));

        return ['analyze' => $time, 'bytes' => fdiv(Resident::peak() - $resident, $server->entities)];
    }
}

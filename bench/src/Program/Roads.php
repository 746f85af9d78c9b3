<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use Fhaculty\Graph\Graph;
use Fhaculty\Graph\Vertex;
use HashContext;
use SplPriorityQueue;

/** Holds a road network in clue/graph, and finds the travel time from each depot to every junction. */
final class Roads extends Program
{
    private const JUNCTIONS = 50000;
    private const JUNCTIONS_PER_STREET = 250;
    private const DEPOTS = 3;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $junctions = (int) ceil(self::JUNCTIONS * $scale);
        $network = self::network($junctions);
        for ($i = 0; $i < self::DEPOTS; $i++) {
            $depot = $network->getVertex(intdiv($i * $junctions, self::DEPOTS));
            hash_update($output, json_encode(self::travelTimes($depot), JSON_THROW_ON_ERROR));
        }
    }

    private static function network(int $junctions): Graph
    {
        $network = new Graph();
        for ($id = 0; $id < $junctions; $id++) {
            $junction = $network->createVertex($id);
            foreach ([$id - 1, $id - self::JUNCTIONS_PER_STREET] as $neighbour) {
                if ($network->hasVertex($neighbour)) {
                    $road = $junction->createEdge($network->getVertex($neighbour));
                    $road->setWeight(10 + crc32("$id-$neighbour") % 90);
                }
            }
        }

        return $network;
    }

    /** @return array<int|string, float|int> seconds by junction, from Dijkstra's algorithm */
    private static function travelTimes(Vertex $depot): array
    {
        $times = [];
        $queue = new SplPriorityQueue();
        $queue->insert([$depot, 0], 0);
        while (!$queue->isEmpty()) {
            /** @var array{Vertex, float|int} $nearest */
            $nearest = $queue->extract();
            [$junction, $time] = $nearest;
            if (isset($times[$junction->getId()])) {
                continue;
            }
            $times[$junction->getId()] = $time;
            foreach ($junction->getEdgesOut() as $road) {
                $arrival = $time + $road->getWeight();
                $queue->insert([$road->getVertexToFrom($junction), $arrival], -$arrival);
            }
        }

        return $times;
    }
}

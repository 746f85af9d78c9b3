<?php

// A program for the report. Each of its collections visits the whole world.

namespace Game;

final class World
{
    public array $entities = [];
}

final class Entity
{
    public function __construct(private object $world)
    {
    }

    public function update(): void
    {
    }
}

function populated(object $world = new World()): object
{
    gc_disable();
    for ($count = 0; $count < 1000; $count++) {
        $world->entities[] = new Entity($world);
    }
    return $world;
}

function tick(object $world): void
{
    $entity = $world->entities[0];
    $entity->update();
    unset($entity);
    gc_collect_cycles();
}

function collector_share(): float
{
    return \GcIgnore\status()['young_time'] / (microtime(true) - $_SERVER['REQUEST_TIME_FLOAT']);
}

// Goes on until the collector's share is so large that no stall of a busy machine can make it small.
function play(object $world): void
{
    do {
        tick($world);
    } while (collector_share() < 0.25 || \GcIgnore\status()['young_time'] < 0.1);
}

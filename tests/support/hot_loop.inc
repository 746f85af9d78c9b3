<?php

require_once __DIR__ . '/common.inc';

final class Particle
{
    public $self;
    public float $x = 0.0;
    public ?Particle $partner = null;

    public function move(float $distance): float
    {
        return $this->x += $distance;
    }
}

// Compiled while its objects have standard handlers, then run on hidden ones, and the other way round.
function move_all(array $particles): float
{
    $sum = 0.0;
    foreach ($particles as $particle) {
        $particle->partner = clone $particle;
        $particle->partner->partner = null;
        $sum += $particle->move(1.0) + $particle->partner->x + count((array) $particle);
    }
    return $sum;
}

function run_hot_loop(): void
{
    show('JIT', opcache_get_status()['jit']['on']);
    $particles = array_map(fn () => cycle(new Particle()), range(1, 300));
    foreach (['touch_value', 'gc_ignore', 'gc_unignore', 'gc_ignore'] as $call) {
        array_map($call, $particles);
        gc_collect_cycles();
        $sum = move_all($particles);
        show("after $call()", ['sum' => (int) $sum, 'rooted' => becomes_root($particles[0])]);
    }

    $weak = array_map(WeakReference::create(...), $particles);
    unset($particles);
    show('freed while ignored', gc_collect_cycles());
    array_map(fn ($reference) => gc_unignore($reference->get()), $weak);
    show('freed once restored', gc_collect_cycles());
}

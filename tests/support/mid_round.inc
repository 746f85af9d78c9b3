<?php

require_once __DIR__ . '/rounds.inc';

// A frozen heap, partly alive and partly dead, with a round due. The collector is off, so only step() works on it.
final class Scene
{
    public const DEAD = 4;

    public Node $live;
    public int $destructed = 0;
    private array $probes = [];

    public function __construct(?Closure $onDestruct = null)
    {
        gc_disable();
        $this->live = live_heap(3);
        $this->live->next = after(new SplQueue(), 'push', having(new Node(), 'intact'));
        while (count($this->probes) < self::DEAD) {
            $dead = cycle(new OnDestruct(function () use ($onDestruct) {
                $this->destructed++;
                $onDestruct && $onDestruct($this);
            }));
            $dead->next = [$this->live, cycle()];
            $this->probes[] = new Probe($dead);
        }
        GcIgnore\freeze();
        make_round_due();
    }

    // Returns whether the round is still under way.
    public function advance(int $steps): bool
    {
        $runs = full_runs();
        while ($steps-- > 0 && full_runs() === $runs) {
            GcIgnore\step(0.0);
        }
        return full_runs() === $runs;
    }

    public function advanceUntilFreeing(): void
    {
        while ($this->destructed === 0) {
            $this->advance(1);
        }
        $this->destructed < self::DEAD or throw new LogicException('The first batch took all');
    }

    public function deadKept(): int
    {
        return count_alive($this->probes);
    }

    public function isIntact(): bool
    {
        return $this->live->next[0]->next === 'intact' && $this->live->data[2]->next === $this->live;
    }
}

// Makes a call on a scene, and lets rounds go on, or collections if nothing is hidden any more. They must free
// exactly the dead. Returns what went wrong.
function fault_of(Closure $call, Scene $scene): ?string
{
    $isContent = $call($scene);
    for ($round = 0; $round < 3; $round++) {
        $round === 0 ? step_until_done(1.0) : run_round(1.0);
        GcIgnore\status()['frozen'] === 0 and gc_collect_cycles();
    }
    $outcome = [$isContent, $scene->isIntact(), $scene->deadKept(), $scene->destructed];
    return $outcome === [true, true, 0, Scene::DEAD] ? null : json_encode($outcome);
}

function new_scene(?Scene &$scene): Scene
{
    $scene = null;
    GcIgnore\collect_full();
    return $scene = new Scene();
}

// Makes each call at points all through the trace, and between two batches.
function check_calls_amid_rounds(array $calls): void
{
    foreach ($calls as $name => $call) {
        $faults = [];
        for ($steps = 1; new_scene($scene)->advance($steps); $steps += scaled(5, 40)) {
            $faults["step $steps"] = fault_of($call, $scene);
        }
        new_scene($scene)->advanceUntilFreeing();
        $faults['freeing'] = fault_of($call, $scene);
        show($name, count($faults) > 2 ? array_filter($faults) : 'the round had too few steps');
    }
}

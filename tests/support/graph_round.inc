<?php

require_once __DIR__ . '/graph.inc';

// One seeded graph, with calls to the extension between its changes and inside its destructors. The same
// seed without those calls gives the same graph, and so shows what stock PHP keeps.
final class Round
{
    private const STAGES = 3;
    private const CHANGES_PER_STAGE = 60;

    public array $faults = [];
    /** @var list<list<int>> Who was alive after each stage, once collections had settled. */
    public array $survivors = [];
    /** @var array<string, int> How often each call was made. */
    public array $tally = [];
    public int $roundsAmidChanges = 0;

    private Graph $graph;
    private Dice $dice;
    // Whether a destructor may take other objects from weak references, or must keep to its own.
    private bool $mayReadOthers;
    private array $ignored = [];
    private array $destructed = [];
    private array $resurrected = [];

    /** @param list<string> $calls The arms of call() to choose from. */
    public function __construct(int $seed, private array $calls)
    {
        // Before 8.3 the stock collector itself destructs a WeakMap's values among half-freed garbage.
        $usesSideTable = $seed % 2 === 0;
        $this->mayReadOthers = (PHP_VERSION_ID >= 80300 || !$usesSideTable) && self::clearsWeakReferencesFirst();
        $this->graph = new Graph(new Dice($seed), $usesSideTable);
        $this->dice = new Dice(-$seed);
    }

    public function play(): self
    {
        MortalVertex::$onDestruct = $this->onDestruct(...);
        for ($stage = 0; $stage < self::STAGES; $stage++) {
            for ($change = 0; $change < self::CHANGES_PER_STAGE; $change++) {
                $this->graph->change();
                $this->call($this->dice->oneOf($this->calls), $this->recentId());
            }
            $this->checkLiveVertices();
            if (in_array('slices', $this->calls)) {
                $this->settleInSlices();
            } else {
                $this->settle(restoring: !in_array('collect_full', $this->calls) || $this->dice->below(4) === 0);
            }
            $this->checkLiveVertices();
            $this->checkIgnoredStates();
            $this->survivors[] = $this->graph->alive();
        }
        $this->graph->dropEverything();
        in_array('slices', $this->calls) ? $this->settleInSlices() : $this->settle(restoring: true);
        $this->expect($this->graph->alive() === [], 'left at the end: ' . implode(' ', $this->graph->alive()));
        MortalVertex::$onDestruct = null;
        return $this;
    }

    // Early releases of 8.1 hand an object out while they free its properties.
    private static function clearsWeakReferencesFirst(): bool
    {
        $parent = new Node();
        $probe = new Probe($parent);
        $parent->next = new OnDestruct(function () use ($probe, &$cleared) {
            $cleared = !$probe->alive();
        });
        unset($parent);
        return $cleared;
    }

    private function expect(bool $condition, string $fault): void
    {
        if (!$condition) {
            $this->faults[] = $fault;
        }
    }

    private function recentId(): int
    {
        $count = count($this->graph->weak);
        return $count - 1 - $this->dice->below(min($count, 40));
    }

    private function ignoredIdOr(int $id): int
    {
        return $this->dice->keyOf($this->ignored ?: [$id => true]);
    }

    private function call(string $name, int $id, string $place = ''): void
    {
        $this->tally["$name$place"] = ($this->tally["$name$place"] ?? 0) + 1;
        match ($name) {
            'nothing' => null,
            'read' => $this->read($id),
            'ignore' => $this->ignore($id),
            'unignore' => $this->unignore($this->mayReadOthers ? $this->ignoredIdOr($id) : $id),
            'collect' => gc_collect_cycles(),
            'freeze' => GcIgnore\freeze(),
            'freeze a class' => GcIgnore\freeze($this->dice->oneOf([Vertex::class, Closure::class, Countable::class])),
            'unfreeze' => GcIgnore\unfreeze(),
            'collect_full' => GcIgnore\collect_full(),
            'slice' => $this->slices(1),
            'slices' => $this->slices(1 << $this->dice->below(12)),
            'switch the mode' => ini_set('gcignore.auto', $this->dice->below(4) === 0 ? '0' : '1'),
        };
    }

    private function read(int $id): void
    {
        $object = $this->graph->weak[$id]->get();
        $this->expect($object === null || $this->graph->isWhole($id), "vertex $id was seen half freed");
    }

    private function ignore(int $id): void
    {
        $object = $this->graph->weak[$id]->get();
        if ($object !== null && @gc_ignore($object)) {
            $this->ignored[$id] = true;
        }
    }

    private function unignore(int $id): void
    {
        unset($this->ignored[$id]);
        $object = $this->graph->weak[$id]->get();
        if ($object !== null) {
            gc_unignore($object);
        }
    }

    // The clock moves on first, so that a full collection is under way or due.
    private function slices(int $most): void
    {
        $runs = GcIgnore\status()['full_runs'];
        self::passInterval();
        while ($most-- > 0 && GcIgnore\step(0.0)) {
            continue;
        }
        $this->roundsAmidChanges += GcIgnore\status()['full_runs'] - $runs;
    }

    private static function passInterval(): void
    {
        ini_set('gcignore.test_clock', (string) (ini_get('gcignore.test_clock') + ini_get('gcignore.full_interval')));
    }

    // Ends the round that is under way, and stops after the first two in which no destructor changes anything.
    private function settleInSlices(): void
    {
        array_map($this->unignore(...), array_keys($this->ignored));
        for ($quiet = -1; $quiet < 2; $quiet = $isQuiet ? $quiet + 1 : 0) {
            $before = $this->changesByCollector();
            $this->resurrected = [];
            // Only a heap with frozen objects has rounds.
            GcIgnore\status()['frozen'] > 0 || GcIgnore\freeze();
            $runs = GcIgnore\status()['full_runs'];
            self::passInterval();
            while (GcIgnore\step(0.0)) {
                continue;
            }
            // Outside automatic mode, step() leaves young garbage to PHP.
            ini_get('gcignore.auto') || gc_collect_cycles();
            $isQuiet = $before === $this->changesByCollector();
            $this->expect(!$isQuiet || GcIgnore\status()['full_runs'] > $runs, 'step() ran no round');
            array_map($this->unignore(...), array_keys($this->ignored));
        }
    }

    // Before 8.3 a WeakMap's value becomes garbage only once its key has been freed.
    private function changesByCollector(): array
    {
        return [count($this->destructed), $this->mayReadOthers ? 0 : count($this->graph->alive())];
    }

    private function onDestruct(MortalVertex $vertex): void
    {
        $this->destructed[$vertex->id] = true;
        foreach ($this->mayReadOthers ? $this->graph->alive() : [$vertex->id] as $id) {
            $this->expect($this->graph->isWhole($id), "a destructor could see vertex $id half freed");
        }
        if ($this->dice->below(8) === 0) {
            $this->resurrected[] = $vertex;
        }
        for ($count = 3; $count > 0; $count--) {
            $id = $this->dice->below(4) === 0 || !$this->mayReadOthers ? $vertex->id : $this->recentId();
            $this->read($id);
            $this->call($this->dice->oneOf($this->calls), $id, ' in a destructor');
        }
    }

    // Collects until nothing changes: in full, or as stock PHP does after restoring every object.
    private function settle(bool $restoring): void
    {
        do {
            $before = [count($this->destructed), count($this->graph->alive())];
            $this->resurrected = [];
            if ($restoring) {
                array_map($this->unignore(...), array_keys($this->ignored));
                in_array('unfreeze', $this->calls) && GcIgnore\unfreeze();
            }
            $freed = $restoring ? gc_collect_cycles() : GcIgnore\collect_full();
        } while ($freed > 0 || $before !== [count($this->destructed), count($this->graph->alive())]);
    }

    private function checkLiveVertices(): void
    {
        foreach ($this->graph->reachable() as $id) {
            $this->expect($this->graph->probes[$id]->alive(), "live vertex $id was freed");
            $this->expect(!isset($this->destructed[$id]), "live vertex $id was destructed");
        }
    }

    private function checkIgnoredStates(): void
    {
        foreach ($this->graph->alive() as $id) {
            $isIgnored = gc_is_ignored($this->graph->weak[$id]->get());
            $this->expect($isIgnored === isset($this->ignored[$id]), "object $id has the wrong state");
        }
    }
}

// Plays GCIGNORE_ROUNDS rounds from GCIGNORE_SEED on, each also as stock PHP, and prints what went wrong.
// $prepare is told before each of the two whether it is the stock one.
function play_rounds(array $calls, ?Closure $prepare = null, int $rounds = 100): void
{
    $first = (int) (getenv('GCIGNORE_SEED') ?: 1);
    $rounds = (int) (getenv('GCIGNORE_ROUNDS') ?: scaled($rounds, 2 + intdiv($rounds, 25)));
    $faults = 0;
    $tally = [];
    $roundsAmidChanges = 0;
    for ($seed = $first; $seed < $first + $rounds && $faults < 10; $seed++) {
        $prepare?->__invoke(true, $seed);
        $stock = (new Round($seed, ['nothing', 'nothing', 'read', 'collect']))->play();
        $prepare?->__invoke(false, $seed);
        $round = (new Round($seed, $calls))->play();
        if ($round->survivors !== $stock->survivors) {
            $round->faults[] = 'the survivors are not those of stock PHP';
        }
        foreach ([...preg_filter('/^/', 'in stock PHP ', $stock->faults), ...$round->faults] as $fault) {
            echo "GCIGNORE_SEED=$seed: $fault\n";
            $faults++;
        }
        $tally += $round->tally;
        $roundsAmidChanges += $round->roundsAmidChanges;
    }
    show('faults', $faults);
    show('each call was made, also in a destructor', count($tally) === 2 * count(array_unique($calls)));
    in_array('slices', $calls) && show('rounds ended amid the changes', $roundsAmidChanges > $rounds);
}

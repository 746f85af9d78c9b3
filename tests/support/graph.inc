<?php

require_once __DIR__ . '/graph_links.inc';
require_once __DIR__ . '/graph_shelf.inc';

// A generator of its own, so that the shape of a graph does not depend on when destructors run.
final class Dice
{
    public function __construct(private int $state)
    {
        $this->state = (int) fmod((float) sprintf('%u', crc32((string) $state)), 2147483646) + 1;
    }

    public function below(int $limit): int
    {
        // The product does not fit in 32 bits, but is exact as a float.
        $this->state = (int) fmod($this->state * 48271, 2147483647);
        return $this->state % $limit;
    }

    public function keyOf(array $choices): int|string
    {
        return array_keys($choices)[$this->below(count($choices))];
    }

    public function oneOf(array $choices): mixed
    {
        return $choices[$this->keyOf($choices)];
    }
}

#[AllowDynamicProperties]
class Vertex
{
    public const SLOTS = ['first', 'second', 'third', 'dynamic'];

    public $first;
    public $second;
    public $third;

    public function __construct(public int $id)
    {
    }
}

class MortalVertex extends Vertex
{
    public static ?Closure $onDestruct = null;

    public function __destruct()
    {
        self::$onDestruct?->__invoke($this);
    }
}

// What the model knows of one slot. Slots that are PHP references to each other share a Cell.
final class Cell
{
    public ?int $target = null;
    public ?LinkKind $kind = null;
}

// A graph of real objects that changes at random, beside a model of it that holds only numbers.
final class Graph
{
    /** @var array<int, Probe> Every vertex and every object that serves as a link, by id. */
    public array $probes = [];
    /** @var array<int, WeakReference> */
    public array $weak = [];

    private array $roots = [];
    /** @var array<int, array<string, Cell>> */
    private array $cells = [];
    /** @var array<string, Cell> By place on the Shelf. */
    private array $shelved = [];
    private array $kinds;
    private WeakMap $sideTable;

    public function __construct(private Dice $dice, private bool $usesSideTable)
    {
        $this->kinds = LinkKind::all();
        $this->sideTable = new WeakMap();
    }

    public function change(): void
    {
        $from = $this->liveVertex();
        $slot = $this->dice->oneOf(Vertex::SLOTS);
        match ($this->dice->below(20)) {
            0, 1, 2, 3 => $this->link($from, $slot, $this->newVertex()),
            4, 5, 6 => $this->link($from, $slot, $this->liveVertex()),
            7 => $this->link($this->link($from, $slot, $this->newVertex()), $slot, $from),
            8 => $this->copy($from, $slot, $this->liveVertex(), $this->dice->oneOf(Vertex::SLOTS)),
            9 => $this->alias($from, $slot, $this->liveVertex(), $this->dice->oneOf(Vertex::SLOTS)),
            10 => $this->unlink($from, $slot),
            11 => $this->linkAside($from, $this->liveVertex()),
            12 => $this->addRoot($this->dice->below(2) === 0 ? $from : $this->newVertex()),
            13, 14 => $this->dropRoot($this->dice->keyOf($this->roots)),
            15 => get_object_vars($from),
            16 => $this->shelve($this->dice->oneOf(Shelf::PLACES), $from, $slot, $this->dice->below(2) === 0),
            17 => $this->clearShelf($this->dice->oneOf(Shelf::PLACES)),
            18 => $this->takeFromShelf($this->dice->oneOf(Shelf::PLACES), $from, $slot),
            19 => $this->reshape($from, $slot, $this->dice->below(12)),
        };
    }

    public function dropEverything(): void
    {
        $this->roots = [];
        array_map($this->clearShelf(...), Shelf::PLACES);
        $this->cells = array_map(fn (array $cells) => ['side' => new Cell()] + $cells, $this->cells);
        $this->sideTable = new WeakMap();
    }

    /** @return list<int> The vertices that the model says the program can reach. */
    public function reachable(): array
    {
        $shelved = array_filter(array_column($this->shelved, 'target'), is_int(...));
        $seen = array_fill_keys($pending = [...array_keys($this->roots), ...$shelved], true);
        while ($pending !== []) {
            foreach ($this->cells[array_pop($pending)] as $cell) {
                if ($cell->target !== null && !isset($seen[$cell->target])) {
                    $seen[$pending[] = $cell->target] = true;
                }
            }
        }
        return array_keys($seen);
    }

    /** @return list<int> */
    public function alive(): array
    {
        return array_keys(array_filter($this->probes, fn (Probe $probe) => $probe->alive()));
    }

    // Dead or not, a vertex that PHP code can see must have everything that it points to.
    public function isWhole(int $id): bool
    {
        foreach ($this->cells[$id] ?? [] as $cell) {
            if ($cell->target !== null && $cell->kind?->durable && !$this->probes[$cell->target]->alive()) {
                return false;
            }
        }
        return true;
    }

    private function track(object $object): int
    {
        $this->probes[] = new Probe($object);
        $this->weak[] = WeakReference::create($object);
        return count($this->weak) - 1;
    }

    private function newVertex(): Vertex
    {
        $id = count($this->weak);
        $vertex = $this->dice->below(3) === 0 ? new MortalVertex($id) : new Vertex($id);
        foreach ([...Vertex::SLOTS, 'side'] as $slot) {
            $this->cells[$id][$slot] = new Cell();
        }
        $this->track($vertex);
        return $vertex;
    }

    // Walks from a root, checking each real link against the model.
    private function liveVertex(): Vertex
    {
        if ($this->roots === []) {
            $this->addRoot($this->newVertex());
        }
        $vertex = $this->dice->oneOf($this->roots);
        for ($steps = $this->dice->below(12); $steps > 0; $steps--) {
            $slot = $this->dice->keyOf($this->cells[$vertex->id]);
            $cell = $this->cells[$vertex->id][$slot];
            if ($cell->target !== null) {
                $vertex = $slot === 'side' ? $this->sideTable[$vertex] : ($cell->kind->unwrap)($vertex->$slot);
                $vertex->id === $cell->target or throw new LogicException("vertex {$cell->target} was overwritten");
            }
        }
        return $vertex;
    }

    // Here and below the model changes first, because the assignment can run destructors that consult it.
    private function link(Vertex $from, string $slot, Vertex $to): Vertex
    {
        $kind = $this->dice->oneOf($this->kinds);
        $link = ($kind->wrap)($to);
        if (is_object($link) && $link !== $to) {
            $this->track($link);
        }
        $cell = $this->cells[$from->id][$slot];
        [$cell->target, $cell->kind] = [$to->id, $kind];
        $from->$slot = $link;
        return $to;
    }

    private function copy(Vertex $vertex, string $slot, Vertex $source, string $sourceSlot): void
    {
        [$cell, $sourceCell] = [$this->cells[$vertex->id][$slot], $this->cells[$source->id][$sourceSlot]];
        [$cell->target, $cell->kind] = [$sourceCell->target, $sourceCell->kind];
        $vertex->$slot = $source->$sourceSlot ?? null;
    }

    private function alias(Vertex $vertex, string $slot, Vertex $source, string $sourceSlot): void
    {
        $this->cells[$vertex->id][$slot] = $this->cells[$source->id][$sourceSlot];
        $shared = &$source->$sourceSlot;
        $vertex->$slot = &$shared;
    }

    private function unlink(Vertex $vertex, string $slot): void
    {
        $this->cells[$vertex->id][$slot] = new Cell();
        unset($vertex->$slot);
    }

    // The shelf gets a copy of the link, which shares its array, or a reference to the slot.
    private function shelve(string $place, Vertex $source, string $slot, bool $byReference): void
    {
        $cell = $this->cells[$source->id][$slot];
        $this->shelved[$place] = $byReference ? $cell : clone $cell;
        $rows = &Shelf::rows($place);
        $rows = $byReference ? [&$source->$slot] : [$source->$slot ?? null];
    }

    private function clearShelf(string $place): void
    {
        unset($this->shelved[$place]);
        $rows = &Shelf::rows($place);
        $rows = [];
    }

    private function takeFromShelf(string $place, Vertex $vertex, string $slot): void
    {
        [$cell, $sourceCell] = [$this->cells[$vertex->id][$slot], $this->shelved[$place] ?? new Cell()];
        [$cell->target, $cell->kind] = [$sourceCell->target, $sourceCell->kind];
        $vertex->$slot = Shelf::rows($place)[0] ?? null;
    }

    // Separates, grows and rehashes an array that serves as a link.
    private function reshape(Vertex $vertex, string $slot, int $count): void
    {
        if (is_array($vertex->$slot ?? null)) {
            for ($index = 0; $index < $count; $index++) {
                $vertex->{$slot}["filler $index"] = [$index];
                unset($vertex->{$slot}['filler ' . ($index - 2)]);
            }
        }
    }

    // An entry of a WeakMap that the graph itself holds: the value lives as long as the key.
    private function linkAside(Vertex $key, Vertex $value): void
    {
        if ($this->usesSideTable) {
            $this->cells[$key->id]['side']->target = $value->id;
            $this->sideTable[$key] = $value;
        }
    }

    private function addRoot(Vertex $vertex): void
    {
        $this->roots[$vertex->id] = $vertex;
    }

    private function dropRoot(int $id): void
    {
        if (count($this->roots) > 2) {
            unset($this->roots[$id]);
        }
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** A live heap: a tree, and a list of all its nodes. */
final class Tree
{
    /** @var list<Node> the root first */
    public array $nodes = [];

    public function __construct(int $size, int $branching = 8)
    {
        for ($i = 0; $i < $size; $i++) {
            $this->add($i === 0 ? null : $this->nodes[intdiv($i - 1, $branching)]);
        }
    }

    private function add(?Node $parent): void
    {
        $node = new Node($parent);
        $this->nodes[] = $node;
    }
}

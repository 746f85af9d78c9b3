<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** A live heap: a tree, and a list of all its nodes. */
final class Tree
{
    private const BRANCHING = 8;

    /** @var list<Node> the root first */
    public array $nodes = [];

    public function __construct(int $size)
    {
        for ($i = 0; $i < $size; $i++) {
            $this->add($i === 0 ? null : $this->nodes[intdiv($i - 1, self::BRANCHING)]);
        }
    }

    private function add(?Node $parent): void
    {
        $node = new Node($parent);
        $this->nodes[] = $node;
    }
}

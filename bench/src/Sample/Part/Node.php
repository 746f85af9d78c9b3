<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** A node of a tree with parent links. */
final class Node
{
    /** @var list<self> */
    public array $children = [];

    public function __construct(public readonly ?self $parent)
    {
        if ($parent !== null) {
            $parent->children[] = $this;
        }
    }

    public function size(): int
    {
        $size = 1;
        foreach ($this->children as $child) {
            $size += $child->size();
        }

        return $size;
    }
}

<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Entry;
use Bench\Sample\Part\Node;
use HashContext;

/** Drops a big tree, then fills an array, which makes no roots. The scale is that of the heap. */
final class DroppedThenRows extends Program
{
    private const PRODUCTS = 150_000;
    private const NODES = 300_000;
    private const ROWS = 260_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $products = [];
        for ($i = 0; $i < self::PRODUCTS * $scale; $i++) {
            $products[] = new Entry($i);
        }
        $root = $this->tree((int) (self::NODES * $scale));
        $sum = $root->size();
        $root = null;

        // Stock PHP frees the tree in this loop.
        foreach ($products as $product) {
            $sum += $product->digit();
        }
        $rows = [];
        for ($i = 0; $i < self::ROWS * $scale; $i++) {
            $rows[] = [$i, $sum, 'EUR'];
        }
        hash_update($output, $sum . ' ' . count($rows));
    }

    private function tree(int $size): Node
    {
        $nodes = [new Node(null)];
        for ($i = 1; $i < $size; $i++) {
            $nodes[] = new Node($nodes[intdiv($i - 1, 2)]);
        }

        return $nodes[0];
    }
}

<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use Peast\Formatter\Compact;
use Peast\Peast;

/** Peast parses JavaScript modules and keeps their trees, then prints each bundle without its white space. */
final class Bundles extends Program
{
    private const BUNDLES = 2;
    private const MODULES = 350;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        for ($bundle = 0; $bundle < self::BUNDLES; $bundle++) {
            $trees = [];
            for ($i = 0; $i < self::MODULES * $scale; $i++) {
                $trees[] = Peast::latest(self::module($bundle + $i), ['sourceType' => 'module'])->parse();
            }
            foreach ($trees as $tree) {
                hash_update($output, $tree->render(new Compact()));
            }
        }
    }

    private static function module(int $number): string
    {
        return <<<JS
            import { request, render } from './shop.js';
            const defaults = { page: 1, size: $number, sort: ['name', 'price'] };
            export class Shelf$number extends EventTarget {
                constructor(root, options = {}) {
                    super();
                    this.root = root;
                    this.options = { ...defaults, ...options };
                }
                async load(filter) {
                    try {
                        const { items, total } = await request('/shelves/$number', this.options);
                        for (const item of items.filter((item) => item.stock > 0 && filter(item))) {
                            this.root.append(render(item, total > 10 ? 'row' : 'card'));
                        }
                    } catch (error) {
                        this.dispatchEvent(new CustomEvent('failed', { detail: error.message }));
                    }
                }
            }
            JS;
    }
}

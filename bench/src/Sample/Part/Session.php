<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** With its items, a cycle of 20 objects. */
final class Session
{
    public const OBJECTS = 20;

    /** @var list<Item> */
    private array $items = [];

    public function __construct(public readonly SessionStore $store, private readonly int $id)
    {
        for ($i = 1; $i < self::OBJECTS; $i++) {
            $this->items[] = new Item($this, "item $id/$i");
        }
    }

    public function visit(): int
    {
        $sum = $this->id;
        foreach ($this->items as $item) {
            $sum += ++$item->uses;
        }

        return $sum;
    }
}

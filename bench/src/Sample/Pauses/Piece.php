<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Node;
use Bench\Sample\Part\Tree;
use SplObjectStorage;
use WeakMap;

/** What no slice can divide. */
enum Piece
{
    case DeadTree;
    case DeadWithDestructors;
    case ObjectStorage;
    case WeakMap;
    case Unserialized;

    /** Returns what stays alive. */
    public function make(int $objects): mixed
    {
        return match ($this) {
            self::DeadTree => count((new Tree($objects))->nodes),
            self::DeadWithDestructors => self::dropDestructors($objects),
            self::ObjectStorage => self::fill(new SplObjectStorage(), $objects)[0],
            self::WeakMap => self::fill(new WeakMap(), $objects),
            self::Unserialized => self::unserialize($objects),
        };
    }

    private static function dropDestructors(int $objects): int
    {
        $owner = new Cycle([]);
        $parts = [];
        for ($i = 0; $i < $objects; $i++) {
            $parts[] = new class ($owner) {
                public function __construct(public ?Cycle $owner)
                {
                }

                public function __destruct()
                {
                    $this->owner = null;
                }
            };
        }
        $owner->load = $parts;

        return $objects;
    }

    /**
     * @param SplObjectStorage<object, mixed>|WeakMap<object, mixed> $container
     * @return array{object, list<Node>} the container and its keys
     */
    private static function fill(SplObjectStorage|WeakMap $container, int $objects): array
    {
        $keys = [];
        for ($i = 0; $i < $objects; $i++) {
            $container[$keys[] = new Node(null)] = $i;
        }

        return [$container, $keys];
    }

    private static function unserialize(int $objects): mixed
    {
        $text = "a:$objects:{";
        for ($i = 0; $i < $objects; $i++) {
            $text .= "i:$i;" . 'O:8:"stdClass":1:{s:4:"list";R:1;}';
        }

        return unserialize("$text}");
    }
}

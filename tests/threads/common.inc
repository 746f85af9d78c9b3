<?php

// Each script here is one request. It prints "ok", or dies with the line of the check that failed.

declare(strict_types=1);

namespace Threads;

final class Node
{
    public static int $alive = 0;
    public ?object $holder = null;

    public function __construct()
    {
        self::$alive++;
    }

    public function __destruct()
    {
        self::$alive--;
    }
}

function check(bool $holds): void
{
    if (!$holds) {
        throw new \LogicException('A check failed');
    }
}

function settle(callable $collect): int
{
    for ($round = 0; $round < 3; $round++) {
        $collect();
    }
    return Node::$alive;
}

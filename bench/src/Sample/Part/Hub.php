<?php

declare(strict_types=1);

namespace Bench\Sample\Part;

/** A live heap: a container whose members point back to it. */
final class Hub
{
    /** @var list<Member> */
    public array $members = [];

    public function __construct(int $members)
    {
        for ($i = 0; $i < $members; $i++) {
            $this->add($i);
        }
    }

    public function add(int $value): void
    {
        $member = new Member($value, $this);
        $this->members[] = $member;
    }
}

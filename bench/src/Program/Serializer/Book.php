<?php

declare(strict_types=1);

namespace Bench\Program\Serializer;

use DateTimeImmutable;
use JMS\Serializer\Annotation\Type;

final class Book
{
    /** @param list<string> $subjects */
    public function __construct(
        public ?Shelf $shelf,
        public string $title,
        public int $pages,
        #[Type("DateTimeImmutable<'Y-m-d', '', '!Y-m-d'>")]
        public DateTimeImmutable $printed,
        #[Type('array<string>')]
        public array $subjects,
    ) {
    }
}

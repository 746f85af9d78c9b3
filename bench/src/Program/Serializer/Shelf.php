<?php

declare(strict_types=1);

namespace Bench\Program\Serializer;

use JMS\Serializer\Annotation\Type;

final class Shelf
{
    /** @var list<Book> */
    #[Type('array<' . Book::class . '>')]
    public array $books = [];

    public function __construct(public string $name)
    {
    }
}

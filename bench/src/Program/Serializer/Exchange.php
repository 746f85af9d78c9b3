<?php

declare(strict_types=1);

namespace Bench\Program\Serializer;

use Bench\Placement;
use Bench\Program\Program;
use DateTimeImmutable;
use HashContext;
use JMS\Serializer\SerializerBuilder;

/** JMS Serializer writes shelves of books that point back to them as JSON, reads that, and writes it as XML. */
final class Exchange extends Program
{
    private const SHELVES = 240;
    private const BOOKS = 100;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $serializer = SerializerBuilder::create()->build();
        for ($i = 0; $i < self::SHELVES * $scale; $i++) {
            $json = $serializer->serialize(self::shelf($i), 'json');
            $copy = $serializer->deserialize($json, Shelf::class, 'json');
            hash_update($output, $json . $serializer->serialize($copy, 'xml'));
        }
    }

    private static function shelf(int $number): Shelf
    {
        $shelf = new Shelf("Shelf $number");
        for ($i = 0; $i < self::BOOKS; $i++) {
            $printed = new DateTimeImmutable("2001-01-01 +$i weeks");
            $shelf->books[] = new Book($shelf, "Volume $number.$i", 100 + $i, $printed, ['history', "part $i"]);
        }

        return $shelf;
    }
}

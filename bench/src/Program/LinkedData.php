<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use EasyRdf\Graph;
use HashContext;

/** EasyRdf imports a library's catalogue from N-Triples into one graph, and lists the books for a search index. */
final class LinkedData extends Program
{
    private const BOOKS = 25000;
    private const BOOKS_PER_FILE = 1000;
    private const BASE = 'http://library.test';

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $graph = new Graph(self::BASE);
        for ($first = 0; $first < self::BOOKS * $scale; $first += self::BOOKS_PER_FILE) {
            $books = range($first, $first + self::BOOKS_PER_FILE - 1);
            $graph->parse(implode('', array_map(self::triples(...), $books)), 'ntriples');
        }
        foreach ($graph->allOfType('bibo:Book') as $book) {
            $fields = [$book->get('dc:title'), $book->get('dc:issued'), $book->get('dc:creator/foaf:name')];
            hash_update($output, implode("\t", [$book->getUri(), ...$fields]));
        }
    }

    private static function triples(int $number): string
    {
        $book = '<' . self::BASE . "/book/$number>";
        $person = intdiv($number, 4);
        $author = '<' . self::BASE . "/person/$person>";
        $year = 1900 + $number % 125;

        return <<<TRIPLES
            $book <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://purl.org/ontology/bibo/Book> .
            $book <http://purl.org/dc/terms/title> "Collected papers, volume $number"@en .
            $book <http://purl.org/dc/terms/issued> "$year"^^<http://www.w3.org/2001/XMLSchema#gYear> .
            $book <http://purl.org/dc/terms/creator> $author .
            $author <http://xmlns.com/foaf/0.1/name> "Author $person" .

            TRIPLES;
    }
}

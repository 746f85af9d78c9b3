<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use GraphQL\Deferred;
use GraphQL\GraphQL as Server;
use GraphQL\Type\Introspection;
use GraphQL\Type\Schema;
use GraphQL\Utils\BuildSchema;
use HashContext;

/** A schema of 1,500 types answers two introspections, and five queries of 3,000 rows with deferred fields. */
final class GraphQlLarge extends Program
{
    private const TYPES = 1500;
    private const INTROSPECTIONS = 2;
    private const QUERIES = 5;
    private const ROWS = 3000;
    private const QUERY = '{ items { id name next { id price } list { id name next { id } } } }';

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $schema = BuildSchema::build(self::definition((int) ceil(self::TYPES * $scale)));
        $schema->assertValid();

        for ($i = 0; $i < self::INTROSPECTIONS; $i++) {
            hash_update($output, self::answer($schema, Introspection::getIntrospectionQuery(), 0, 0));
        }
        for ($i = 0; $i < self::QUERIES; $i++) {
            hash_update($output, self::answer($schema, self::QUERY, $i, (int) ceil(self::ROWS * $scale)));
        }
    }

    private static function answer(Schema $schema, string $query, int $first, int $rows): string
    {
        $result = Server::executeQuery($schema, $query, ['items' => self::rows($first, $rows)]);

        return $result->errors === [] ? json_encode($result, JSON_THROW_ON_ERROR) : throw $result->errors[0];
    }

    /** @return list<array<string, mixed>> */
    private static function rows(int $first, int $count): array
    {
        return $count === 0 ? [] : array_map(self::row(...), range($first, $first + $count - 1));
    }

    /** @return array<string, mixed> */
    private static function row(int $id): array
    {
        return [
            'id' => $id,
            'name' => "n$id",
            'price' => $id / 4,
            'next' => fn (): Deferred => new Deferred(fn (): array => self::row($id + 1)),
            'list' => fn (): Deferred => new Deferred(fn (): array => self::rows($id, 4)),
        ];
    }

    private static function definition(int $types): string
    {
        $roots = '';
        $definition = '';
        for ($i = 0; $i < $types; $i++) {
            [$next, $listed] = [($i + 1) % $types, ($i * 7 + 2) % $types];
            $roots .= "t$i: T$i ";
            $definition .= <<<SDL
                type T$i { id: ID! name(lang: String): String price: Float next: T$next list(first: Int): [T$listed] }

                SDL;
        }

        return "type Query { items: [T0] $roots} $definition";
    }
}

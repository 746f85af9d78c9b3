<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use GraphQL\GraphQL as Server;
use GraphQL\Type\Definition\ResolveInfo;
use GraphQL\Utils\BuildSchema;
use HashContext;

/** Builds a schema of 1,800 types from its text, validates it, and answers queries. */
final class GraphQl extends Program
{
    private const TYPES = 1800;
    private const QUERIES = 300;
    private const QUERY = '{ find%d(id: 1) { id name owner { id note } related(first: 5) { id name } } }';

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $types = (int) ceil(self::TYPES * $scale);
        $schema = BuildSchema::build($this->definition($types));
        $schema->assertValid();

        $resolve = fn (mixed $parent, array $arguments, mixed $context, ResolveInfo $field): mixed
            => match ($field->fieldName) {
                'id', 'name', 'note' => "$field->parentType/$field->fieldName",
                'related' => array_fill(0, $arguments['first'], true),
                default => true,
            };
        for ($i = 0; $i < self::QUERIES * $scale; $i++) {
            $result = Server::executeQuery($schema, sprintf(self::QUERY, $i * 7 % $types), fieldResolver: $resolve);
            if ($result->errors !== []) {
                throw $result->errors[0];
            }
            hash_update($output, json_encode($result, JSON_THROW_ON_ERROR));
        }
    }

    private function definition(int $types): string
    {
        $definition = '';
        $finders = '';
        for ($i = 0; $i < $types; $i++) {
            [$owner, $related] = [intdiv($i, 3), ($i * 31 + 1) % $types];
            $finders .= "find$i(id: ID!): Record$i\n";
            $definition .= <<<SDL
                type Record$i {
                    id: ID! name: String! note: String created: Int updated: Int price: Float tags: [String!]!
                    owner: Record$owner
                    related(first: Int = 10, after: String): [Record$related!]!
                }

                SDL;
        }

        return "$definition type Query { $finders }";
    }
}

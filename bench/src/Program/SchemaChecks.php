<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use Opis\JsonSchema\Errors\ErrorFormatter;
use Opis\JsonSchema\Validator;

/** Opis validates orders against a JSON schema, and formats the errors of those that fail. */
final class SchemaChecks extends Program
{
    private const ORDERS = 2000;
    private const LINES = 30;
    private const SCHEMA = <<<'JSON'
        {
            "type": "object",
            "required": ["email", "lines"],
            "properties": {
                "email": {"type": "string", "format": "email"},
                "lines": {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/line"}}
            },
            "$defs": {
                "line": {
                    "type": "object",
                    "additionalProperties": false,
                    "properties": {
                        "article": {"type": "string", "pattern": "^A[0-9]+$"},
                        "count": {"type": "integer", "minimum": 1},
                        "wrap": {"oneOf": [{"type": "null"}, {"enum": ["paper", "box"]}]}
                    }
                }
            }
        }
        JSON;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $validator = new Validator();
        $validator->setMaxErrors(10);
        $schema = $validator->loader()->loadObjectSchema(json_decode(self::SCHEMA, flags: JSON_THROW_ON_ERROR));
        for ($i = 0; $i < self::ORDERS * $scale; $i++) {
            $lines = array_map(self::line(...), range($i, $i + self::LINES - 1));
            $error = $validator->validate((object) ['email' => "c$i@shop.test", 'lines' => $lines], $schema)->error();
            hash_update($output, $error === null ? 'valid' : serialize((new ErrorFormatter())->format($error)));
        }
    }

    private static function line(int $id): object
    {
        return (object) ['article' => "A$id", 'count' => $id % 100, 'wrap' => $id % 3 === 0 ? 'box' : null];
    }
}

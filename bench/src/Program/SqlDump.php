<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Placement;
use HashContext;
use PhpMyAdmin\SqlParser\Parser;

/** phpMyAdmin's parser reads scripts of table definitions, rows and queries, and writes each statement again. */
final class SqlDump extends Program
{
    private const SCRIPTS = 4;
    private const TABLES = 100;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $script = implode("\n", array_map(self::table(...), range(1, (int) ceil(self::TABLES * $scale))));
        for ($i = 0; $i < self::SCRIPTS; $i++) {
            foreach ((new Parser("USE shop$i; $script", strict: true))->statements as $statement) {
                hash_update($output, $statement->build());
            }
        }
    }

    private static function table(int $number): string
    {
        $rows = implode(', ', array_map(fn (int $id): string => "($id, 'Article $id', $id.50, NULL)", range(1, 20)));

        return <<<SQL
            CREATE TABLE `stock$number` (
                id INT UNSIGNED NOT NULL AUTO_INCREMENT, name VARCHAR(80) NOT NULL DEFAULT '', price DECIMAL(8, 2),
                parent INT, PRIMARY KEY (id), KEY by_name (name)
            ) ENGINE=InnoDB;
            INSERT INTO `stock$number` (id, name, price, parent) VALUES $rows;
            SELECT a.name, SUM(b.price) AS total FROM stock$number a LEFT JOIN stock$number b ON b.parent = a.id
                WHERE a.price > 3 AND a.name LIKE 'A%' GROUP BY a.name ORDER BY total DESC LIMIT 10;
            UPDATE stock$number SET price = price * 1.1 WHERE id IN (1, 2, 3);
            SQL;
    }
}

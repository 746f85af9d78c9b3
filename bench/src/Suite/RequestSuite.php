<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Fpm;
use Bench\Driver\Runner;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Variant;
use RuntimeException;

/** What automatic mode adds to short requests under php-fpm. */
final class RequestSuite
{
    private const REQUESTS = 20;

    public static function run(Runner $runner): string
    {
        [$stockShelf, $stockEmpty] = self::measure($runner, Variant::Stock);
        [$shelf, $empty] = self::measure($runner, Variant::Auto);
        if ($shelf['body'] !== $stockShelf['body']) {
            throw new RuntimeException("The response differs: {$shelf['body']}");
        }

        $targets = new Targets();
        $targets->instructions('A small request, instructions', $shelf['instructions'], $stockShelf['instructions']);
        $table = new Table('Instructions per request', 'Stock', 'Automatic', 'Added');
        foreach (['Small' => [$stockShelf, $shelf], 'Empty' => [$stockEmpty, $empty]] as $name => $pair) {
            [$stock, $auto] = array_column($pair, 'instructions');
            $table->add($name, ...array_map(number_format(...), [$stock, $auto, $auto - $stock]));
        }

        return $targets . $table;
    }

    /** @return list<array{instructions: float, body: string}> */
    private static function measure(Runner $runner, Variant $variant): array
    {
        $runner->progress->writeln("[callgrind] php-fpm $variant->value");
        $directory = dirname(__DIR__, 2) . '/requests';
        $requests = (int) ceil(self::REQUESTS * $runner->scale());

        return Fpm::measure($runner->php, $variant, ["$directory/shelf.php", "$directory/empty.php"], $requests);
    }
}

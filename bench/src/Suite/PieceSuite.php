<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Table;
use Bench\Sample\Sample;
use Bench\Variant;

/** The longest pause where a million objects are in one piece. */
final class PieceSuite
{
    private const PIECES = [
        'A dead tree with parent links' => Sample::DeadTree,
        'One dead component, each object with a destructor' => Sample::DeadWithDestructors,
        'A live `SplObjectStorage`' => Sample::ObjectStorage,
        'A live `WeakMap`' => Sample::WeakMap,
        'One `unserialize()`' => Sample::Unserialized,
    ];

    public static function run(Runner $runner): string
    {
        $table = new Table('A million objects in', 'Longest pause, stock', 'Automatic', 'Rounds');
        foreach (self::PIECES as $label => $sample) {
            $stock = new Job($sample->value, Variant::Stock);
            $auto = new Job($sample->value, Variant::Auto, ini: ['gcignore.full_interval=0.1']);
            $runs = new Runs($sample->value, $runner->once($stock, $auto), $stock, $auto);
            $table->add(
                $label,
                $runs->time(Variant::Stock, 'longest'),
                $runs->time(Variant::Auto, 'longest'),
                (string) $runs->median(Variant::Auto, 'full'),
            );
        }

        return (string) $table;
    }
}

--TEST--
An explicit collection runs no more generations of destructors than stock PHP's
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

class Phoenix extends Node
{
    public static int $deaths = 0;
    public static bool $rises = true;

    public function __destruct()
    {
        self::$deaths++;
        self::$rises && cycle(new self());
    }
}

function deaths_in_one_collection(): int
{
    [Phoenix::$deaths, Phoenix::$rises] = [0, true];
    cycle(new Phoenix());
    gc_collect_cycles();
    $deaths = Phoenix::$deaths;
    Phoenix::$rises = false;
    settle();
    return $deaths;
}

$live = cycle();
$stock = deaths_in_one_collection();
ini_set('gcignore.auto', '1');
ini_set('gcignore.auto_stress', '1');
gc_collect_cycles();
show('live object', state_of($live));
show('more than stock', deaths_in_one_collection() - $stock);
?>
--EXPECT--
live object: frozen
more than stock: 0

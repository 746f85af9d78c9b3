--TEST--
No frozen object's destructor runs after an insert, though the queries are slow and go to several connections
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Like a built-in connection, it is never frozen, and so becomes a root again after each collection.
final class Connection extends SplTempFileObject
{
    public string $lastTable = '';

    public function insert(string $table): void
    {
        $this->lastTable = $table;
        $table === 'orders' && usleep(100);
    }
}

final class Session extends Node
{
    public static array $shards;
    public static int $ended = 0;

    public function __destruct()
    {
        self::$ended++;
        for ($shard = 0; $shard < count(self::$shards); $shard++) {
            self::$shards[$shard]->insert('audit');
        }
    }
}

function open_session(): Session
{
    $session = cycle(new Session());
    $session->data = str_repeat('x', 20_000);
    return $session;
}

foreach ([1, 4] as $count) {
    Session::$shards = array_map(fn () => new Connection(), range(1, $count));
    $sessions = array_map(open_session(...), range(1, 1000));
    GcIgnore\freeze();
    for ($turn = $wrong = Session::$ended = 0; $turn < 3000 / $count; $turn++) {
        for ($index = 0; $index < $count; $index++) {
            $sessions[($turn * $count + $index) % 1000] = open_session();
        }
        for ($shard = 0; $shard < $count; $shard++) {
            Session::$shards[$shard]->insert('orders');
            $wrong += (int) (Session::$shards[$shard]->lastTable !== 'orders');
        }
    }
    show("$count connections", ['wrong' => $wrong, 'collected' => Session::$ended > 1000]);
    $sessions = [];
    GcIgnore\collect_full();
}
?>
--EXPECT--
1 connections: {"wrong":0,"collected":true}
4 connections: {"wrong":0,"collected":true}

--TEST--
No destructor writes to a connection between an insert and lastInsertId()
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/last_words.inc';

$database = new PDO('sqlite::memory:');
$database->exec('CREATE TABLE orders (id INTEGER PRIMARY KEY, amount)');
$database->exec('CREATE TABLE audit (id INTEGER PRIMARY KEY); INSERT INTO audit VALUES (1000000)');
$audit = fn () => $database->exec('INSERT INTO audit VALUES (NULL)');
$order = function () use ($database) {
    $database->exec('INSERT INTO orders (amount) VALUES (length(hex(zeroblob(20000))))');
    return $database->lastInsertId() < 1_000_000;
};
foreach (LastWords::KINDS as $kind) {
    LastWords::test($kind, $kind, $audit, $order);
}
?>
--EXPECT--
destructor: {"wrong":0,"collected":true}
generator: {"wrong":0,"collected":true}
fiber: {"wrong":0,"collected":true}
stream: {"wrong":0,"collected":true}

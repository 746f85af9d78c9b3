--TEST--
No PHP code that freeing runs comes between json_decode() and json_last_error()
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/last_words.inc';

$invalid = '[' . str_repeat('1,', 5000);
foreach (LastWords::KINDS as $kind) {
    LastWords::test($kind, $kind, fn () => json_encode(['done' => 1]), function () use ($invalid) {
        json_decode($invalid);
        return json_last_error() !== JSON_ERROR_NONE;
    });
}
?>
--EXPECT--
destructor: {"wrong":0,"collected":true}
generator: {"wrong":0,"collected":true}
fiber: {"wrong":0,"collected":true}
stream: {"wrong":0,"collected":true}

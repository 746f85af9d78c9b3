--TEST--
What a destructor throws in a collection inside a fiber is caught there
--INI--
gcignore.auto=1
memory_limit=-1
max_execution_time=50
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

final class Bomb extends Node
{
    public static bool $isLit = false;

    public function __construct()
    {
        [$this->self, $this->data] = [$this, str_repeat('x', 20_000)];
    }

    public function __destruct()
    {
        if (self::$isLit) {
            self::$isLit = false;
            throw new LogicException();
        }
    }
}

function pick(int $turn): string
{
    $text = "odd $turn";
    return [$turn & 1 ? $text : "even $turn", new Bomb()][0];
}

(new Fiber(function () {
    for ($turn = $caught = $wrong = 0; $turn < 20_000; $turn++) {
        try {
            Bomb::$isLit = true;
            $text = pick($turn);
            Bomb::$isLit = false;
            $wrong += (int) !str_ends_with($text, " $turn");
        } catch (LogicException) {
            $caught++;
        }
    }
    show('fiber', ['wrong' => $wrong, 'caught' => $caught > 0]);
}))->start();
?>
--EXPECT--
fiber: {"wrong":0,"caught":true}

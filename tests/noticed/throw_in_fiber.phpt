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
    public static int $bytes;

    public function __construct()
    {
        $this->self = $this;
        $this->data = self::$bytes > 0 ? str_repeat('x', self::$bytes) : null;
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

function run(string $label, int $turns): void
{
    for ($turn = $caught = $wrong = 0; $turn < $turns; $turn++) {
        try {
            Bomb::$isLit = true;
            $text = pick($turn);
            Bomb::$isLit = false;
            $wrong += (int) !str_ends_with($text, " $turn");
        } catch (LogicException) {
            $caught++;
        }
    }
    show($label, ['wrong' => $wrong, 'caught' => $caught > 0]);
}

Bomb::$bytes = 0;
(new Fiber(run(...)))->start('by roots', 50_000);
Bomb::$bytes = 20_000;
(new Fiber(run(...)))->start('by bytes', 2000);
?>
--EXPECT--
by roots: {"wrong":0,"caught":true}
by bytes: {"wrong":0,"caught":true}

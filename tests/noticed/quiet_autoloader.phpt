--TEST--
No destructor needs a class while an autoloader that drops no reference is loading it
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/last_words.inc';

// Drops no reference, so stock PHP never collects here.
function work(): void
{
    for ($turn = 0; $turn < 10; $turn++) {
        $digest = md5(str_repeat('x', 20_000));
    }
}

function load(string $class): void
{
    work();
    eval("class $class {}");
}

spl_autoload_register('load');
$class = stdClass::class;
LastWords::test('autoloader', 'destructor', fn () => new $GLOBALS['class'](), function () {
    static $count = 0;
    return class_exists($GLOBALS['class'] = 'Lazy' . ++$count);
});
?>
--EXPECT--
autoloader: {"wrong":0,"collected":true}

--TEST--
No destructor runs in an output handler that drops no reference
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

function swallow(): string
{
    work();
    return '';
}

LastWords::test('handler', 'destructor', fn () => ob_start() && ob_end_clean(), function () {
    ob_start('swallow', 1);
    echo 'x';
    return ob_end_clean();
});
?>
--EXPECT--
handler: {"wrong":0,"collected":true}

--TEST--
An overflow of the root buffer does not read the opcodes of evaluated code that PHP has just freed
--DESCRIPTION--
The frame of that code is still the running one while the literals of its closures go.
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// So many opcodes have a mapping of their own, which PHP's allocator gives back at once.
$code = '$count = 0;' . str_repeat('$count++;', scaled(80_000, 10)) . <<<'PHP'
    $inner = (function () {
        return [[1]];
    })()[0];
    fill_root_buffer();
    return $inner;
    PHP;

function fill_root_buffer(): void
{
    gc_disable();
    for ($left = gc_status()['threshold'] - roots(); $left > 0; $left--) {
        cycle();
    }
    gc_enable();
}

function evaluate(string $code): array
{
    return eval($code);
}

$kept = ignored(new Node());
show('result', $result = evaluate($code));
show('the literal overflowed the buffer', roots() > 10_001 || gc_status()['runs'] > 0);
?>
--EXPECT--
result: [1]
the literal overflowed the buffer: true

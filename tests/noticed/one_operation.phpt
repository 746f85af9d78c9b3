--TEST--
An operation that cannot fit whatever is freed fails as it does in stock PHP, and takes no more
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

$operations = [
    'implode' => 'implode("", array_fill(0, 56, $piece))',
    'rope' => '"' . str_repeat('$piece', 56) . '"',
    'pieces' => 'json_decode("[" . str_repeat("[1],", 260_000) . "1]")',
    'just too big' => 'str_repeat("x", 18 << 20)',
    'far too big' => 'str_repeat("x", 40 << 20)',
];
foreach ($operations as $name => $operation) {
    $program = "\$piece = str_repeat('x', 1 << 20); \$result = $operation; echo md5('survived');";
    $stock = ending_of($program, ['memory_limit' => '16M']);
    $automatic = ending_of($program, ['memory_limit' => '16M', 'gcignore.auto' => 1]);
    // Of a new chunk, gcignore cannot know which part was asked for. A PHP that ends the process at a hard limit
    // prints that itself, from a memory_limit that includes the overdraft.
    $unknown = '/allocate \d{1,7} |(?<=Hard memory limit of )\d+/';
    $text = fn (array $ending) => preg_replace($unknown, '', $ending['output']);
    show($name, match (true) {
        !str_contains($stock['output'], 'exit status') => 'stock PHP survived',
        $text($automatic) !== $text($stock) => "{$automatic['output']} instead of {$stock['output']}",
        ($automatic['heap'] === null) !== ($stock['heap'] === null) => 'shutdown differs',
        $automatic['heap'] > $stock['heap'] + 4 => "{$automatic['heap']} MB instead of {$stock['heap']}",
        default => 'the same',
    });
}
?>
--EXPECT--
implode: the same
rope: the same
pieces: the same
just too big: the same
far too big: the same

--TEST--
A script with no garbage is not killed for a chunk that it took while other chunks had room
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_allocator_clock();
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// A few strings stay in every chunk. The pages of the others come free only when the allocator tidies up.
$program = <<<'END'
    $kept = [];
    foreach ([200, 1000, 400, 2000] as $size) {
        for ($index = 0; $index < (20 << 20) / ($size + 56); $index++) {
            $text = $strings[$index >> 8][] = str_repeat('x', $size);
            if ($index % 400 === 0) {
                $kept[] = $text;
            }
        }
        $strings = null;
    }
    echo 'finished';
    END;
foreach ([28, 32, 40] as $limit) {
    show("{$limit}M", run_code($program, ['gcignore.auto' => 1, 'memory_limit' => "{$limit}M"]));
}
?>
--EXPECT--
28M: finished
32M: finished
40M: finished

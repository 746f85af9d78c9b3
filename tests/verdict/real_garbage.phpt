--TEST--
If the pauses free real garbage, hiding will not help, and the verdict names the cycles
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
// Their destructors make freeing outweigh scanning on any machine.
echo verdict_of(POSTS . '
    class Slow { function __destruct() { usleep(20_000); } }
    for ($chunk = 0; $chunk < 10 || Game\collector_share() < 0.5; $chunk++) {
        for ($count = 0; $count < 100; $count++) {
            drop_post();
        }
        drop_post()->text = new Slow();
        gc_collect_cycles();
    }
');
?>
--EXPECTF--
Verdict: The pauses free real garbage, so hiding will not help. The cycles are made by Post, Author.
    Try:   breaking the cycle Post::$author -> Author::$posts -> Post
    Saves: about %d% of the run
    Where: unset one of these links where the program is done with a Post, or make it a WeakReference; %s

--TEST--
A forked child, and its child, go on collecting by time, and so does the parent
--EXTENSIONS--
pcntl
--INI--
gcignore.auto=1
gcignore.full_interval=0.001
max_execution_time=30
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// No function of the extension is called between a fork and the collection.
function fork_and_wait(string $name, string ...$descendants): void
{
    gc_disable();
    $probe = bury_frozen(null);
    $child = $descendants ? pcntl_fork() : null;
    if ($child === 0) {
        set_time_limit(30);
        gc_enable();
        spin_until_freed($probe);
        fork_and_wait(...$descendants);
        exit(7);
    }
    $child and pcntl_waitpid($child, $status);
    gc_enable();
    spin_until_freed($probe);
    show("$name collects", $child ? 'its child ended with ' . pcntl_wexitstatus($status) : 'it has no child');
}

fork_and_wait('parent', 'child', 'grandchild');
?>
--EXPECT--
grandchild collects: it has no child
child collects: its child ended with 7
parent collects: its child ended with 7

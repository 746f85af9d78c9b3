--TEST--
After a fork each process keeps the ignored objects, and changes only its own
--EXTENSIONS--
pcntl
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$weak = WeakReference::create(ignored(cycle()));
$queue = ignored(new SplQueue());

$child = pcntl_fork();
if ($child === 0) {
    show('child inherits', [gc_is_ignored($weak->get()), gc_is_ignored($queue), gc_collect_cycles()]);
    gc_unignore($weak->get());
    show('child frees', gc_collect_cycles());
    exit(7);
}
pcntl_waitpid($child, $status);
show('exit status', pcntl_wexitstatus($status));
show('parent keeps', [gc_is_ignored($weak->get()), gc_collect_cycles()]);

bury(ignored(having(new Node(), [
    new OnDestruct(function () use (&$child) {
        $child = pcntl_fork();
        $child === 0 or pcntl_waitpid($child, $status);
        echo $child === 0 ? 'child' : 'parent', ' of a destructor: ';
    }),
    new Loud('the rest'),
])));
gc_collect_cycles();
?>
--EXPECT--
child inherits: [true,true,0]
child frees: 1
exit status: 7
parent keeps: [true,0]
child of a destructor: the rest destructed
parent of a destructor: the rest destructed

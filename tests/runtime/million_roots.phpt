--TEST--
Ignoring and restoring with over a million roots, where the engine compresses positions in the root buffer
--INI--
memory_limit=512M
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

// Positions are compressed from 524,288 on, and begin to repeat at twice that.
const COUNT = 1100000;
const STEP = 1000;

final class Link
{
    public $self;
}

gc_disable();
$sample = [];
for ($index = 0; $index < COUNT; $index++) {
    $link = new Link();
    $link->self = $link;
    if ($index % STEP === 0) {
        $sample[] = ignored(WeakReference::create($link));
    }
}
unset($link);
$before = roots();
for ($index = 0; $index < COUNT / STEP; $index++) {
    gc_ignore($sample[$index]->get());
}
show('roots', $before >= COUNT);
show('roots removed', $before - roots());
show('freed', gc_collect_cycles());
foreach ($sample as $weak) {
    gc_unignore($weak->get());
}
show('freed once restored', gc_collect_cycles());
?>
--EXPECT--
roots: true
roots removed: 1100
freed: 1098900
freed once restored: 1100

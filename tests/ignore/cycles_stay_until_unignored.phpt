--TEST--
A dead cycle through any kind of ignored holder stays, and is collected after gc_unignore()
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$collectedEarly = $neverCollected = [];
foreach (transparent_holders() as $name => $hold) {
    $probe = dead_cycle_through($hold, function (object $holder) use (&$weak) {
        $weak = WeakReference::create(ignored($holder));
    });
    settle();
    if (!$probe->alive()) {
        $collectedEarly[] = $name;
        continue;
    }
    gc_unignore($weak->get());
    settle();
    if ($probe->alive()) {
        $neverCollected[] = $name;
    }
}
show('collected while ignored', $collectedEarly);
show('kept after gc_unignore()', $neverCollected);

$first = ignored(new Node());
$first->next = ignored(having(new Node(), $first));
[$weakFirst, $weakSecond] = [WeakReference::create($first), WeakReference::create($first->next)];
unset($first);
gc_unignore($weakFirst->get());
show('freed with one of two members restored', gc_collect_cycles());
gc_unignore($weakSecond->get());
show('freed with both restored', gc_collect_cycles());
?>
--EXPECT--
collected while ignored: []
kept after gc_unignore(): []
freed with one of two members restored: 0
freed with both restored: 2

--TEST--
With no memory_limit, a container's limit lowers the goal
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
skip_unless_it_runs(in_container(2, 1), 'needs a mount namespace of its own');
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

// 100 MB of sessions are replaced in turn. The goal would let them double.
$program = <<<'PHP'
    for ($turn = 0, $sessions = []; $turn < 8000; $turn++) {
        $session = $sessions[$turn % 2000] = new stdClass();
        $session->self = $session;
        $session->data = str_repeat('x', 48_000);
        $turn === 2000 && GcIgnore\freeze();
    }
    echo 'done';
    PHP;
$settings = ['memory_limit' => -1, 'gcignore.auto' => 1, 'gcignore.growth' => 100];
$limit = ending_of('', [])['resident'] + 130;
show('with no container it passes that size', ending_of($program, $settings)['resident'] > $limit);
foreach ([1, 2] as $version) {
    $ending = ending_of($program, $settings, in_container($version, $limit));
    show("version $version", [$ending['output'], $ending['resident'] < $limit ?: "{$ending['resident']} of $limit MB"]);
}
?>
--EXPECT--
with no container it passes that size: true
version 1: ["done",true]
version 2: ["done",true]

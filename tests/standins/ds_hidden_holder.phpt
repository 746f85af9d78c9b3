--TEST--
With ext-ds 2, a dead copy does not take the items of a live one that a hidden object holds
--EXTENSIONS--
standins
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$program = <<<'PHP'
    require $argv[1];
    $owner = new Node();
    $owner->data = new Ds\Seq();
    $owner->data[0] = $item = new Node();
    $probe = new Probe($item);
    $item = null;
    $argv[2] === 'ignore' and gc_ignore($owner);
    $argv[2] === 'freeze' and GcIgnore\freeze();
    $dead = cycle();
    $dead->data = [clone $owner->data, $owner];
    gc_collect_cycles();
    $dead = null;
    $argv[3]();
    show('item alive', $probe->alive());

    gc_unignore($owner);
    GcIgnore\unfreeze();
    $ring = new Ds\Seq();
    $ring[0] = $ring;
    $probe = new Probe($ring);
    $ring = null;
    gc_collect_cycles();
    show('with nothing hidden, a cycle is freed', !$probe->alive());
    PHP;
putenv('DS_VERSION=2.0.0');
$options = [...php_options([]), '-d', 'extension=' . dirname(module_path()) . '/ds.so'];
$cases = [['ignore', 'gc_collect_cycles'], ['freeze', 'gc_collect_cycles'], ['freeze', 'GcIgnore\collect_full']];
foreach ($cases as $calls) {
    echo run_program([PHP_BINARY, ...$options, '-r', $program, __DIR__ . '/../support/common.inc', ...$calls]);
}
echo run_program([PHP_BINARY, ...$options, '-d', 'gcignore.auto=1', '-r', 'echo GcIgnore\status()["state_reason"];']);
?>
--EXPECT--
item alive: true
with nothing hidden, a cycle is freed: true
item alive: true
with nothing hidden, a cycle is freed: true
item alive: true
with nothing hidden, a cycle is freed: true
ext-ds 2 makes the collector free live values unless it scans all of the heap

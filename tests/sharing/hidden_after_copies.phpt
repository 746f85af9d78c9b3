--TEST--
After a copy of its properties an object is still hidden, can be restored or freed, and is counted right
--INI--
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/sharing.inc';

function hidden_count(): int
{
    return GcIgnore\status()['ignored'] + GcIgnore\status()['frozen'];
}

$checks = [
    'no roots' => function (Closure $hide, Closure $copy) {
        $hide($rows = array_map(fn () => having(new stdClass(), 1), range(1, 20)));
        gc_collect_cycles();
        array_map($copy, $rows);
        gc_collect_cycles();
        array_map('touch_value', $rows);
        return roots() < 5;
    },
    'a dead cycle waits for a full collection' => function (Closure $hide, Closure $copy) {
        $hide([$row = cycle(new stdClass())]);
        $probe = new Probe($row);
        $copy($row);
        unset($row);
        gc_collect_cycles();
        return [$probe->alive(), GcIgnore\collect_full() > 0, $probe->alive()] === [true, true, false];
    },
    'a full collection comes next' => function (Closure $hide, Closure $copy) {
        $hide([$row = cycle(new stdClass())]);
        $probe = new Probe($row);
        $copy($row);
        unset($row);
        GcIgnore\collect_full();
        return !$probe->alive();
    },
    'restored' => function (Closure $hide, Closure $copy) {
        $hide([$row = cycle(new stdClass())]);
        $probe = new Probe($row);
        $copy($row);
        gc_is_ignored($row) ? gc_unignore($row) : GcIgnore\unfreeze();
        $state = state_of($row);
        unset($row);
        gc_collect_cycles();
        return $state === 'visible' && !$probe->alive();
    },
    'freed, and its place taken' => function (Closure $hide, Closure $copy) {
        $hide([$row = having(new stdClass(), 1)]);
        [$count, $id] = [hidden_count(), spl_object_id($row)];
        $copy($row);
        unset($row);
        $heir = new stdClass();
        $roots = roots();
        touch_value($heir);
        return [roots(), spl_object_id($heir), hidden_count(), state_of($heir)]
            === [$roots + 1, $id, $count - 1, 'visible'];
    },
    'freed, with a destructor below that hides' => function (Closure $hide, Closure $copy) {
        $hide([$row = having(new stdClass(), new OnDestruct(fn () => [hidden_count(), GcIgnore\freeze()]))]);
        $copy($row);
        unset($row);
        GcIgnore\unfreeze();
        return hidden_count() === 0;
    },
    'dies in a cycle of others' => function (Closure $hide, Closure $copy) {
        $log = [];
        $hide([$row = having(new stdClass(), 1)]);
        $row->next = new OnDestruct(function () use (&$log) {
            $log[] = 'content';
        });
        bury([$row, new OnDestruct(function () use ($row, $copy, &$log) {
            $copy($row);
        })]);
        unset($row);
        settle();
        return $log === ['content'];
    },
];
foreach (hidings() as $hiding => $hide) {
    $failures = [];
    foreach ($checks as $name => $check) {
        $ways = failing(copiers(), fn (Closure $copy) => [
            $check($hide, $copy),
            ini_set('gcignore.auto', '0'),
            GcIgnore\unfreeze(),
            GcIgnore\collect_full(),
        ][0]);
        $failures += $ways === [] ? [] : [$name => $ways];
    }
    show("failures when $hiding", $failures);
}
show('left hidden', hidden_count());
?>
--EXPECT--
failures when ignored: []
failures when frozen: []
failures when frozen automatically: []
left hidden: 0

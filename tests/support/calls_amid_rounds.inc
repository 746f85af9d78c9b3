<?php

require_once __DIR__ . '/mid_round.inc';

function every_call(): array
{
    return [
        'nothing' => fn () => true,
        'status()' => fn () => GcIgnore\status()['full_due'],
        'analyze()' => fn (Scene $scene) => (bool) GcIgnore\analyze()['leaks'] || $scene->deadKept() === 0,
        'collect_full()' => fn (Scene $scene) => GcIgnore\collect_full() >= 0 && $scene->deadKept() === 0,
        'gc_collect_cycles()' => function () {
            $young = new Probe(cycle());
            gc_collect_cycles();
            return !$young->alive();
        },
        'freeze()' => function (Scene $scene) {
            // Its only holder is then an object that the round has not seen.
            $scene->live = having(clone $scene->live, $scene->live->next);
            $scene->live->data[2]->next = $scene->live;
            return GcIgnore\freeze() > 0;
        },
        'unfreeze()' => fn () => GcIgnore\unfreeze() > 0 && GcIgnore\status()['frozen'] === 0,
        'gc_ignore()' => fn (Scene $scene) => gc_ignore($scene->live->next[0]),
        'gc_unignore()' => function (Scene $scene) {
            gc_ignore($scene->live->next[0]);
            gc_unignore($scene->live->next[0]);
            return state_of($scene->live->next[0]) === 'visible';
        },
        'gcignore.auto switched' => function () {
            $old = ini_set('gcignore.auto', ini_get('gcignore.auto') ? '0' : '1');
            GcIgnore\step(0.0);
            return ini_set('gcignore.auto', $old) !== false;
        },
    ];
}

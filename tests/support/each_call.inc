<?php

require_once __DIR__ . '/freezing.inc';

final class Subject extends Node
{
}

// Makes each call on a live and a dead Subject, and prints what came of it.
function make_each_call(string $place): void
{
    $live = having(new Subject(), having(new Node(), 'intact'));
    $dead = new Probe($cycle = cycle(new Subject()));
    $result = ['freeze' => GcIgnore\freeze(Subject::class), 'state' => state_of($live)];
    unset($cycle);
    $result['collect_full'] = GcIgnore\collect_full() > 0;
    $result['dead cycle'] = $dead->alive() ? 'stays' : 'freed';
    $result['survivor'] = state_of($live) . ', ' . $live->next->next;
    $result['status'] = GcIgnore\status()['frozen'];
    $result['unfreeze'] = GcIgnore\unfreeze();
    show($place, implode('; ', array_map(fn ($key) => "$key " . json_encode($result[$key]), array_keys($result))));
}

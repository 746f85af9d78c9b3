<?php

// Every way of hiding, with objects of many handler tables.

declare(strict_types=1);

namespace Threads;

use Closure;
use GcIgnore;
use WeakMap;

require __DIR__ . '/common.inc';

function after(object $holder, string $method, mixed ...$arguments): object
{
    $holder->$method(...$arguments);
    return $holder;
}

/** Each kind has its own handler table, so the threads fill their caches in different orders. */
function holders(Node $node): array
{
    $date = new class extends \DateTimeImmutable {
        public Node $node;
    };
    $date->node = $node;
    $error = new class extends \RuntimeException {
        public Node $node;
    };
    $error->node = $node;
    $holders = [
        $date,
        $error,
        (object) ['node' => $node],
        fn (): Node => $node,
        after((fn (Node $node): \Generator => yield $node)($node), 'current'),
        new \Fiber(fn (): Node => $node),
        \SplFixedArray::fromArray([$node]),
        after(new \SplObjectStorage(), 'offsetSet', $node),
        after(new \SplQueue(), 'push', $node),
        after(new \SplMinHeap(), 'insert', $node),
        after(new \SplPriorityQueue(), 'insert', $node, 1),
    ];
    shuffle($holders);
    return $holders;
}

/** Leaves one dead cycle through a holder of each kind, and returns the holders as weak keys. */
function dead_cycles(Closure $hide): WeakMap
{
    $node = new Node();
    $node->holder = (object) holders($node);
    $keys = new WeakMap();
    foreach ($node->holder as $holder) {
        $hide($holder);
        $keys[$holder] = true;
    }
    return $keys;
}

function ignore(object $object): void
{
    check(gc_ignore($object) && gc_is_ignored($object));
}

function ignore_and_unignore(): void
{
    $holders = dead_cycles(ignore(...));
    check(settle(gc_collect_cycles(...)) === 1);
    foreach ($holders as $holder => $_) {
        gc_unignore($holder);
    }
    unset($holder);
    check(settle(gc_collect_cycles(...)) === 0);
}

function collect_owners_of_ignored(): void
{
    $owner = new Node();
    $owner->holder = (object) [$owner, ...holders(new Node())];
    array_map(ignore(...), array_slice((array) $owner->holder, 1));
    unset($owner);
    check(settle(gc_collect_cycles(...)) === 0);
}

function freeze_and_collect(): void
{
    $frozen = fn (object $holder) => check(GcIgnore\freeze($holder::class) >= 0 && GcIgnore\is_frozen($holder));
    $holders = dead_cycles($frozen);
    check(settle(gc_collect_cycles(...)) === 1 && GcIgnore\status()['frozen'] >= count($holders));
    check(GcIgnore\analyze()['leaks'] !== []);
    check(settle(GcIgnore\collect_full(...)) === 0);

    dead_cycles($frozen);
    check(GcIgnore\unfreeze() > 0 && GcIgnore\status()['frozen'] === 0);
    check(settle(gc_collect_cycles(...)) === 0);
}

function collect_automatically(): void
{
    check(ini_set('gcignore.auto', '1') === '0' && ini_set('gcignore.auto_stress', '1') !== false);
    $survivor = new Node();
    $survivor->holder = (object) holders($survivor);
    gc_collect_cycles();
    check(GcIgnore\is_frozen($survivor));
    unset($survivor);
    check(settle(gc_collect_cycles(...)) === 0);
}

function trust_an_extension(): void
{
    check(!@gc_ignore(hash_init('md5')));
    ini_set('gcignore.trusted_extensions', 'hash');
    ignore(hash_init('md5'));
}

ignore_and_unignore();
collect_owners_of_ignored();
freeze_and_collect();
trust_an_extension();
collect_automatically();
// These, and the settings, are left to the end of the request.
dead_cycles(ignore(...));
GcIgnore\freeze();
echo 'ok';

<?php

// Objects arrive with the tables of objects that an ended thread had hidden. Here they must be ordinary objects.

declare(strict_types=1);

namespace Threads;

use Closure;
use Courier;
use GcIgnore;

require __DIR__ . '/common.inc';

#[\AllowDynamicProperties]
final class Queue extends \SplMinHeap
{
    public function __construct()
    {
        $this->insert(1);
    }
}

final class Failure extends \RuntimeException
{
    public ?object $holder = null;
}

final class Plain
{
    public ?object $holder = null;
}

const CLASSES = [Plain::class, \stdClass::class, Failure::class, Queue::class];

function hidden_count(): int
{
    ['ignored' => $ignored, 'frozen' => $frozen] = GcIgnore\status();
    return $ignored + $frozen;
}

function is_hidden(object $object): bool
{
    return gc_is_ignored($object) || GcIgnore\is_frozen($object);
}

/** @param Closure(): object $arrive */
function check_harmless(Closure $arrive): void
{
    $object = $arrive();
    $object->holder = new Node();
    check(!is_hidden($object) && hidden_count() === 0);
    check(get_object_vars($object)['holder'] === ((array) $object)['holder']);
    check($object instanceof Failure || !is_hidden(clone $object));
    gc_unignore($object);
    check(GcIgnore\unfreeze() === 0);
    unset($object);
    check(Node::$alive === 0 && hidden_count() === 0);

    // A live one keeps what it holds, and a dead cycle through it goes.
    $object = $arrive();
    $object->holder = new Node();
    $object->holder->holder = $object;
    check(settle(gc_collect_cycles(...)) === 1 && settle(GcIgnore\collect_full(...)) === 1);
    check(GcIgnore\analyze()['leaks'] === []);
    unset($object);
    check(settle(GcIgnore\collect_full(...)) === 0 && hidden_count() === 0);

    $object = $arrive();
    check(gc_ignore($object) && gc_is_ignored($object) && hidden_count() === 1);
    unset($object);
    check(hidden_count() === 0);
}

function freeze_automatically(): void
{
    ini_set('gcignore.big_array', '1');
    ini_set('gcignore.auto', '1');
    ini_set('gcignore.auto_stress', '1');
    gc_collect_cycles();
}

$hiders = [
    'ignored' => gc_ignore(...),
    'frozen' => fn () => GcIgnore\freeze(),
    'automatic' => freeze_automatically(...),
];
$left = [];
foreach (array_keys($hiders) as $state) {
    foreach (CLASSES as $class) {
        foreach ([false, true] as $withFlags) {
            if (Courier\receive("$state $class", $left[] = new $class(), $withFlags)) {
                check_harmless(function () use ($state, $class, $withFlags): object {
                    Courier\receive("$state $class", $object = new $class(), $withFlags);
                    return $object;
                });
            }
        }
    }
}

// Those in $left meet this thread's own hiding, and then the end of the request.
foreach ($hiders as $state => $hide) {
    foreach (CLASSES as $class) {
        $hide($object = new $class());
        check(is_hidden($object));
        Courier\send("$state $class", $object);
    }
}
echo 'ok';

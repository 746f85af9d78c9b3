--TEST--
A full collection does not read the variables of a call whose skipped arguments are being filled in
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

final class Collects
{
    public function __construct()
    {
        GcIgnore\collect_full();
    }
}

// Leaves stale pointers where the next call's variables will be.
function litter(object $object): void
{
    [$first, $second, $third, $fourth, $fifth] = [$object, $object, $object, $object, $object];
}

function with_defaults(Collects $skipped = new Collects(), int $named = 0): void
{
    [$first, $second, $third] = [1, 2, 3];
}

$dead = frozen(cycle());
$probe = new Probe($dead);
litter($dead);
unset($dead);
with_defaults(named: 1);
show('dead cycle kept', $probe->alive());

$live = frozen(new Node());
litter(new Node());
with_defaults(named: 1);
show('survivor', state_of($live));
?>
--EXPECT--
dead cycle kept: false
survivor: frozen

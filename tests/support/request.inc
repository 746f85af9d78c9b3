<?php

// One request of a long-lived process. It checks that nothing is left of the one before, and then leaves
// as much behind as it can, ending as the query string says.

require __DIR__ . '/holders.inc';
require __DIR__ . '/free_phase.inc';

if (!extension_loaded('gcignore')) {
    dl(basename(getenv('GCIGNORE_MODULE') ?: 'gcignore.so'));
}

$checks = [
    'trusts nothing' => !@gc_ignore(hash_init('md5')),
    'defers destructors' => collect_owner_of(fn () => ignored(having(new Node(), new Witness()))) === ['freed'],
];
$root = new Node();
$checks['unroots'] = becomes_root($root) && gc_ignore($root) && roots() === 0;
$probes = array_map(fn ($hold) => dead_cycle_through($hold, 'ignored'), holders());
settle();
$checks['hides'] = count_alive($probes) === count($probes);
show('failed checks', array_keys($checks, false));

ini_set('gcignore.trusted_extensions', 'hash');
$context = ignored(hash_init('md5'));

$fail = fn () => eval('class Node {}');
$late = fn (Closure $action) => ignored(having(new Node(), [new OnDestruct($action), cycle(), new Node()]));
match ($_SERVER['QUERY_STRING'] ?? getenv('ENDING') ?: 'normal') {
    'normal' => null,
    'fatal' => bury([$late(fn () => null), new OnDestruct($fail)]),
    'late-fatal' => bury($late($fail)),
    'late-exit' => bury($late(fn () => exit())),
};
ini_set('display_errors', '0');
gc_collect_cycles();
echo "reached the end\n";

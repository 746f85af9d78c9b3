--TEST--
What an ignored object holds is never destructed while the collector is freeing garbage
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';
require __DIR__ . '/../support/free_phase.inc';

$holders = transparent_holders();
$shapes = [
    'one holder' => fn (Closure $hold) => ignored($hold(new Witness())),
    'a chain of holders' => fn (Closure $hold) => ignored($hold(ignored($hold(ignored($hold(new Witness())))))),
    'a visible link' => fn (Closure $hold) => ignored($hold(having(new Node(), [new Witness()]))),
    'an ignored witness' => fn (Closure $hold) => ignored($hold(ignored(new Witness()))),
    'a holder held twice' => fn (Closure $hold) => array_fill(0, 2, ignored($hold(new Witness()))),
    'a witness shared with the owner' => fn (Closure $hold) => [$seen = new Witness(), ignored($hold($seen))],
    'a witness of two holders' => fn (Closure $hold) => [ignored($hold($seen = new Witness())), ignored($hold($seen))],
];
foreach ($shapes as $name => $shape) {
    show("unsafe with $name", failing($holders, fn ($hold) => safe_sighting(collect_owner_of(fn () => $shape($hold)))));
}
?>
--EXPECT--
unsafe with one holder: []
unsafe with a chain of holders: []
unsafe with a visible link: []
unsafe with an ignored witness: []
unsafe with a holder held twice: []
unsafe with a witness shared with the owner: []
unsafe with a witness of two holders: []

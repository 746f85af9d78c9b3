--TEST--
A step can be applied with gc_ignore(), to an anonymous class, and to the holder of an array that is a root
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$holder = having(new Specimen(), range(1, 5000));
root_only($holder);
show('saves', by_class('suggestions', 'saves'));
gc_ignore($holder);
show('ignored', [scan(), by_class('suggestions')]);
gc_unignore($holder);

show('array handed out', follow_plan(fn () => root_only($GLOBALS['holder'], $GLOBALS['holder']->next)));
show('scan', scan());

$anonymous = new class (range(1, 5000)) {
    public function __construct(public array $numbers)
    {
    }
};
show('anonymous', follow_plan(fn () => root_only($GLOBALS['anonymous'])) === [$anonymous::class]);
show('scan', scan());
?>
--EXPECT--
saves: {"Specimen":5001}
ignored: [0,[]]
array handed out: ["Specimen"]
scan: 0
anonymous: true
scan: 0

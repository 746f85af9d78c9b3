--TEST--
scan counts the objects and array elements that the present roots lead to
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

function show_scan(string $label, mixed $root): void
{
    root_only($root);
    show($label, scan());
}

$unrooted = chain(100);
root_only();
show('no roots', scan());

show_scan('an object', new Node());
show_scan('a cycle', cycle());
show_scan('a chain of 5', chain(5));
show_scan('10 numbers', having(new Node(), range(1, 10)));
show_scan('nested arrays of 2, 3 and 4', having(new Node(), [range(1, 3), range(1, 4)]));
show_scan('an array of 2 with a chain of 3', [1, chain(3)]);
show_scan('dynamic properties', (object) ['first' => new Node(), 'second' => 2]);
show_scan('a storage of 1 key and 1 value', after(new SplObjectStorage(), 'offsetSet', new Node(), new Node()));

$node = having(new Node(), range(1, 10));
$node->data = $node->next;
show_scan('10 numbers, held twice', $node);
$node->data = &$node->next;
show_scan('the same by reference', $node);
unset($node->next[3], $node->next[4]);
show_scan('two of them unset', $node);
get_object_vars($node);
show_scan('with a property table', $node);

show_scan('an ignored object in the way', having(new Node(), ignored(having(new Node(), range(1, 10)))));
show_scan('a frozen one', having(new Node(), frozen(having(new Specimen(), chain(10)))));
show_scan('an ignored object alone', ignored(chain(10)));

$shared = chain(10);
[$one, $other] = [having(new Node(), $shared), having(new Node(), $shared)];
root_only($one, $other);
show('two roots with one chain of 10', scan());

root_only();
bury(range(1, 10));
show('garbage with 10 numbers', scan());

$holder = having(new Specimen(), range(1, 5000));
root_only($holder->next);
show('a big array that was handed out', scan());
GcIgnore\freeze(Specimen::class);
show('once its holder is frozen', scan());
?>
--EXPECT--
no roots: 0
an object: 1
a cycle: 1
a chain of 5: 5
10 numbers: 11
nested arrays of 2, 3 and 4: 10
an array of 2 with a chain of 3: 5
dynamic properties: 2
a storage of 1 key and 1 value: 3
10 numbers, held twice: 11
the same by reference: 11
two of them unset: 9
with a property table: 9
an ignored object in the way: 2
a frozen one: 2
an ignored object alone: 0
two roots with one chain of 10: 12
garbage with 10 numbers: 11
a big array that was handed out: 5000
once its holder is frozen: 0

--TEST--
No collection comes while a generator that is dropped or thrown into runs a slow destructor
--INI--
gcignore.auto=1
memory_limit=-1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

function rows(): Generator
{
    try {
        foreach ([new Node()] as $outer) {
            foreach ([lingering('dropped')] as $inner) {
                unset($outer, $inner);
                yield;
            }
        }
    } finally {
        echo "closed\n";
    }
}

function delegating(): Generator
{
    yield from [new Node(), lingering('thrown into'), new Node()];
}

prepare_pressure();

$generator = rows();
$generator->current();
touch_value($generator);
$generator = null;

$generator = delegating();
$generator->current();
touch_value($generator);
try {
    $generator->throw(new LogicException());
} catch (LogicException) {
    echo "caught\n";
}
show('collects elsewhere', collections_under_pressure() > 0);
?>
--EXPECT--
dropped: 0
closed
thrown into: 0
caught
collects elsewhere: true

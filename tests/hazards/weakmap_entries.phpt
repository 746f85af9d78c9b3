--TEST--
WeakMap values live as long as their keys, whichever of key, value and owner is ignored
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

foreach (['map', 'key', 'value', 'owner', 'holder of the key'] as $part) {
    $map = new WeakMap();
    $key = new Node();
    $map[$key] = having(new Node(), str_repeat('v', 3));
    $owner = having(new Node(), $map);
    $keyHolder = having(new Node(), $key);
    $probe = new Probe($map[$key]);
    @gc_ignore(match ($part) {
        'map' => $map,
        'key' => $key,
        'value' => $map[$key],
        'owner' => $owner,
        'holder of the key' => $keyHolder,
    });
    unset($map, $key);

    foreach ([[$keyHolder], [$owner], [$keyHolder, $owner], [$owner->next, $keyHolder->next]] as $roots) {
        bury($roots);
        gc_collect_cycles();
    }
    unset($roots);
    $content = $probe->alive() ? $owner->next[$keyHolder->next]->next : 'freed';

    bury($keyHolder);
    unset($keyHolder);
    settle();
    show($part, ['value' => $content, 'entries after the key died' => count($owner->next), 'alive' => $probe->alive()]);
}
?>
--EXPECT--
map: {"value":"vvv","entries after the key died":0,"alive":false}
key: {"value":"vvv","entries after the key died":0,"alive":false}
value: {"value":"vvv","entries after the key died":0,"alive":false}
owner: {"value":"vvv","entries after the key died":0,"alive":false}
holder of the key: {"value":"vvv","entries after the key died":0,"alive":false}

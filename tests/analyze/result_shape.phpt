--TEST--
analyze() returns the scan, the plan, the leaks, the classes, the big arrays, the holders and the memory
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

final class World
{
    public array $entities = [];
}

final class Entity
{
    public function __construct(private World $world)
    {
    }
}

echo json_encode(GcIgnore\analyze()), "\n";

$world = new World();
for ($count = 0; $count < 1000; $count++) {
    $world->entities[] = new Entity($world);
}
ignored(cycle());
root_only($world->entities[0]);
foreach (GcIgnore\analyze() as $key => $value) {
    show($key, $value);
}
unset($world);
GcIgnore\collect_full();
?>
--EXPECTF--
{"scan":0,"suggestions":[],"leaks":[],"classes":[],"arrays":[],"holders":[%S],"memory":{%s}}
scan: 2001
suggestions: [{"class":"World","count":1,"saves":1999,"path":"Entity::$world -> World","in_cycles":true}]
leaks: [{"class":"Node","count":1,"bytes":%d,"responsible":"Node"}]
classes: [{"class":"Entity","count":1000,"bytes":%d000,"property_tables":0},{"class":"Node","count":1,"bytes":%d,"property_tables":0},{"class":"World","count":1,"bytes":%d,"property_tables":0}]
arrays: []
holders: [{"path":"$world -> World::$entities","bytes":%d,"count":1000}%S]
memory: {"live":%d,"garbage":%d,"code":%d,"unused":%d,"native":%d,"other":%d}

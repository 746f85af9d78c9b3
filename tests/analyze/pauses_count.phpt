--TEST--
analyze(), report() and write_snapshot() each count as a pause, and as no work of the collector's
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$file = tempnam(sys_get_temp_dir(), 'gcignore');
foreach ([GcIgnore\analyze(...), GcIgnore\report(...), fn () => GcIgnore\write_snapshot($file)] as $read) {
    $read();
    $status = GcIgnore\status();
    show('pauses', [$status['pauses']['+Inf'], $status['last_pause_kind'], $status['last_pause'] > 0]);
}
unlink($file);
show('report', str_contains(GcIgnore\report(), 'collections: 0; longest pause: 0.0 us;'));
?>
--EXPECT--
pauses: [1,"upkeep",true]
pauses: [2,"upkeep",true]
pauses: [3,"upkeep",true]
report: true

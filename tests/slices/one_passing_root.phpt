--TEST--
A loop whose only root goes again at once still brings the overflows that a full collection needs
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.full_interval=0.001
gcignore.pause_ms=0.001
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$probes = array_map(bury_frozen(...), range(1, 20));
foreach ($probes as $probe) {
    spin_until_freed($probe);
}
show('alive', count(array_filter($probes, fn (Probe $probe) => $probe->alive())));
?>
--EXPECT--
alive: 0

--TEST--
Where the program's own calls make long pauses, the state's reason names the setting, and the log says so once
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
foreach ([1, 0] as $explicitFull) {
    echo run_logging('
        $heap = live_heap(2000);
        for ($call = 0; $call < 50; $call++) {
            touch_value($heap);
            gc_collect_cycles();
        }
        show("named", str_contains(GcIgnore\status()["state_reason"], "gcignore.explicit_full=0"));
    ', settings: ['gcignore.auto' => 1, 'gcignore.pause_ms' => '0.00001', 'gcignore.explicit_full' => $explicitFull]);
    $text = file_get_contents('log');
    $states = array_filter(events_in($text), fn (array $line) => str_contains($line['reason'] ?? '', 'explicit_full'));
    // The reason stays as the state changes.
    show('said once', count($states) === count(array_unique(array_column($states, 'state'))) && $states !== []);
    show('few lines for 50 long pauses', substr_count($text, '"event":"pause"') < 15);
    unlink('log');
}
?>
--EXPECT--
named: true
said once: true
few lines for 50 long pauses: true
named: false
said once: false
few lines for 50 long pauses: true

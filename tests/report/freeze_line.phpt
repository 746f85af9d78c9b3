--TEST--
The plan ends in a line of PHP code, and it cuts the visits
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$lines = preg_grep('/freeze\(/', explode("\n", report_of('Game\play(Game\populated());')));

// Programs have a namespace.
file_put_contents('line.php', "<?php\n" . end($lines));
file_put_contents('namespaced.php', "<?php namespace Game;\n" . end($lines));
foreach (['line.php', 'namespaced.php'] as $file) {
    echo report_of("
        \$world = Game\populated();
        echo GcIgnore\analyze()['scan'], ' visits';
        gc_collect_cycles();
        require '$file';
        \$world->entities[0]->update();
        echo GcIgnore\analyze()['scan'] < 10 ? ', then a few' : ', then many', PHP_EOL;
    ", ['gcignore.report' => '']);
}
?>
--EXPECT--
2001 visits, then a few
2001 visits, then a few

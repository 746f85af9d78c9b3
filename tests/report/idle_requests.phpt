--TEST--
php-cgi -T: a request with no collection and nothing to try has no report
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
foreach ([0, 1] as $automatic) {
    $options = php_options(['gcignore.report' => 'report', 'gcignore.auto' => $automatic]);
    $script = program('
        file_put_contents("served", "x", FILE_APPEND);
        filesize("served") === 2 && Game\tick(Game\populated());
    ');
    echo run_requests(3, $script, $options);
    show('requests and reports', [strlen(file_get_contents('served')), count_reports(file_get_contents('report'))]);
    array_map(unlink(...), ['served', 'report']);
}
?>
--EXPECT--
requests and reports: [3,1]
requests and reports: [3,1]

--TEST--
Under a memory_limit that it may not raise, a script gains no overdraft by switching the mode on
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path(), fpm_binary());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.inc';

$pools = [
    'its own limit' => 'php_value[memory_limit] = 32M',
    'a locked limit' => 'php_admin_value[memory_limit] = 32M',
    'switched on by the operator' => "php_admin_value[memory_limit] = 32M\nphp_admin_flag[gcignore.auto] = on",
];
foreach ($pools as $name => $pool) {
    $server = new FpmServer(php_options(), $pool);
    foreach ([1, 2] as $request) {
        $body = $server->request(__DIR__ . '/../support/locked_limit.inc', '');
        echo "$name: ", str_contains($body, 'Allowed memory size of 33554432 bytes') ? 'died' : $body, "\n";
    }
}
?>
--EXPECT--
its own limit: survived
its own limit: survived
a locked limit: died
a locked limit: died
switched on by the operator: survived
switched on by the operator: survived

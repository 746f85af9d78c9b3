--TEST--
The overdraft stays within a container's limit
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
skip_unless_it_runs(in_container(2, 1), 'needs a mount namespace of its own');
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

// With 60 MB in use the overdraft would be as much, and one operation asks for all of it in small pieces.
$program = <<<'PHP'
    $text = '[' . str_repeat('[1],', 500_000) . '1]';
    for ($kept = []; memory_get_usage() < 60 << 20;) {
        $kept[] = str_repeat('x', 100_000);
    }
    json_decode($text);
    PHP;
$settings = ['memory_limit' => '64M', 'gcignore.auto' => 1];
$limit = ending_of('', [])['resident'] + 90;
show('with no container it passes that size', ending_of($program, $settings)['resident'] > $limit);
foreach ([1, 2] as $version) {
    $ending = ending_of($program, $settings, in_container($version, $limit));
    echo $ending['output'], "\n";
    show("version $version, within the limit", $ending['resident'] !== null && $ending['resident'] < $limit);
}
?>
--EXPECTF--
with no container it passes that size: true
Fatal error: Allowed memory size of 67108864 bytes exhausted %s
%Aexit status 255
version 1, within the limit: true
Fatal error: Allowed memory size of 67108864 bytes exhausted %s
%Aexit status 255
version 2, within the limit: true

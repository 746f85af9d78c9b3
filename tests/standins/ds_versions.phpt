--TEST--
Objects of ext-ds 2, whose copies share a buffer, are never hidden
--EXTENSIONS--
standins
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$program = <<<'PHP'
    $sequence = new Ds\Seq();
    (fn ($root) => null)($sequence);
    gc_collect_cycles();
    $automatically = GcIgnore\is_frozen($sequence);
    GcIgnore\freeze();
    echo json_encode([$automatically, GcIgnore\is_frozen($sequence), @gc_ignore($sequence)]), "\n";
    PHP;
$options = php_options(['gcignore.auto' => 1, 'gcignore.auto_stress' => 1]);
array_push($options, '-d', 'extension=' . dirname(module_path()) . '/ds.so');

foreach ([['1.8.0', ''], ['2.0.0', ''], ['2.0.0', 'ds'], ['10.1.0', '']] as [$version, $trusted]) {
    putenv("DS_VERSION=$version");
    echo "$version", $trusted === '' ? '' : ', trusted', ': ';
    echo run_program([PHP_BINARY, ...$options, '-d', "gcignore.trusted_extensions=$trusted", '-r', $program]);
}
?>
--EXPECT--
1.8.0: [true,true,true]
2.0.0: [false,false,false]
2.0.0, trusted: [false,false,false]
10.1.0: [false,false,false]

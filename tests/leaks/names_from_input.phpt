--TEST--
No path has the name of a variable or a method that the program has made from its input
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
file_put_contents('boot.php', '<?php $ofFinishedFile = "";');
$common = '
    class Client { public $log = ""; public function __call($name, $arguments) { $this->log .= $arguments[0]; } }
    function append_to_global($text) { global $declared; $declared .= $text; }
    $input = strrev("terces");
';
$programs = [
    'parse_str("$input=", $fields); extract($fields);
        $job = function ($text) use ($input) { $GLOBALS[$input] .= $text; };',
    '$job = (new Client())->$input(...);',
    '$job = append_to_global(...);',
    'require "boot.php"; $job = function ($text) { $GLOBALS[strrev("eliFdehsiniFfo")] .= $text; };',
];
foreach ($programs as $program) {
    growing_events($common . $program . '
        leak_to(20, fn () => $GLOBALS["job"](str_repeat("x", 8000)));
        show_growing();
        echo GcIgnore\analyze()["holders"][0]["path"], "\n";
    ', ['memory_limit' => '64M']);
}
?>
--EXPECT--
$*
$*
$job -> Client::__call()::$this -> Client::$log
$job -> Client::__call()::$this -> Client::$log
$declared
$declared
$ofFinishedFile
$ofFinishedFile

--TEST--
No string or key that the source does not spell out is in a path, a report or a snapshot
--GET--
hush-from-request=1
--INI--
opcache.enable=0
--FILE--
<?php

require __DIR__ . '/../support/held.inc';

// PHP has interned the first.
$keys = [array_key_first($_GET), strrev('yek-hsuh'), 4711_0815];
foreach ($keys as $key) {
    $box = new Box();
    $box->lists = [$key => ['spelt out' => [...pages(100), ...range(1, 2000)]]];
    $box->left = new stdClass();
    $box->left->$key = new stdClass();
    $box->left->$key->named = pages(200);
    $box->right = str_repeat(strrev('txet-hsuh'), 500);
    show_holders(gettype($key));
    show('arrays', array_column(GcIgnore\analyze()['arrays'], 'path'));

    $dead = new stdClass();
    $dead->$key = $dead;
    $dead = null;
    GcIgnore\write_snapshot($file = tempnam(sys_get_temp_dir(), 'gcignore'));
    $text = json_encode(GcIgnore\analyze(1000)) . GcIgnore\report() . file_get_contents($file);
    unlink($file);
    show('shown', preg_match('/hush|4711081[5]/', $text));
    $text = null;
}
?>
--EXPECT--
string:
    $box -> Box::$left[*] -> stdClass::$named: 2 in 200
    $box -> Box::$lists[*]['spelt out']: 1 in 2100
arrays: ["$box -> Box::$lists","$box -> Box::$lists[*]","$box -> Box::$lists[*]['spelt out']"]
shown: 0
string:
    $box -> Box::$left[*] -> stdClass::$named: 2 in 200
    $box -> Box::$lists[*]['spelt out']: 1 in 2100
arrays: ["$box -> Box::$lists","$box -> Box::$lists[*]","$box -> Box::$lists[*]['spelt out']"]
shown: 0
integer:
    $box -> Box::$left[*] -> stdClass::$named: 2 in 200
    $box -> Box::$lists[*]['spelt out']: 1 in 2100
arrays: ["$box -> Box::$lists","$box -> Box::$lists[*]","$box -> Box::$lists[*]['spelt out']"]
shown: 0

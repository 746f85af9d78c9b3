--TEST--
analyze() does not ask an object of an untested extension what it holds
--DESCRIPTION--
curl_multi_close() can free its list of handles one by one, and forget the list only at the end.
--EXTENSIONS--
curl
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

$multi = curl_multi_init();
for ($index = 0; $index < 3; $index++) {
    $handle = curl_init();
    curl_setopt($handle, CURLOPT_PRIVATE, new OnDestruct(fn () => show('keys', count(GcIgnore\analyze()))));
    curl_multi_add_handle($multi, $handle);
}
unset($handle);
curl_multi_close($multi);
?>
--EXPECT--
keys: 7
keys: 7
keys: 7

--TEST--
A bad value in php.ini gets a warning, and the default holds
--INI--
display_startup_errors=1
gcignore.overdraft=1001
--FILE--
<?php

echo ini_get('gcignore.overdraft'), "\n";
?>
--EXPECTF--
%AWarning: gcignore.overdraft must be a whole percentage from 0 to 1000, not "1001" in Unknown on line 0
100

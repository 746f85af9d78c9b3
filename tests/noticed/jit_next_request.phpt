--TEST--
Code that an earlier request compiled under another mode of the JIT computes the right values
--EXTENSIONS--
opcache
--SKIPIF--
<?php

require __DIR__ . '/../support/jit.inc';

skip_without_jit();
?>
--FILE--
<?php

require __DIR__ . '/../support/jit.inc';

$request = <<<'PHP'
    opcache_is_script_cached($argv[1]) || ini_set('opcache.jit', 'tracing');
    echo ini_get('opcache.jit'), ': ';
    require $argv[1];
    PHP;
echo run_with_jit('1054', '--repeat', '2', '-r', $request, realpath(__DIR__ . '/../support/under_jit.inc'));
?>
--EXPECT--
Executing for the first time...
tracing: engaged, 0 wrong
Finished execution, repeating...
1054: engaged, 0 wrong

--TEST--
Dead cycles that hold descriptors do not use up RLIMIT_NOFILE, whether they die young or frozen
--EXTENSIONS--
posix
--INI--
gcignore.auto=1
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function failures(Closure $open, int $kept): int
{
    $ring = [];
    for ($count = $failures = 0; $count < scaled(600, 200); $count++) {
        try {
            $ring[$count % $kept] = cycle(having(new Node(), @$open() ?: throw new RuntimeException()));
        } catch (RuntimeException) {
            $failures++;
        }
    }
    return $failures;
}

// Valgrind refuses to change the hard limit.
$hard = posix_getrlimit()['hard openfiles'];
show('limited', posix_setrlimit(POSIX_RLIMIT_NOFILE, 64, is_int($hard) ? $hard : POSIX_RLIMIT_INFINITY));

$openers = [
    'fopen()' => fn () => fopen(__FILE__, 'r'),
    'opendir()' => fn () => opendir(__DIR__),
    'SplFileObject' => fn () => new SplFileObject(__FILE__),
    'stream_socket_pair()' => fn () => stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0),
];
foreach ($openers as $name => $open) {
    show($name, failures($open, 1));
}
for ($all = []; $file = @$openers['fopen()'](); $all[] = $file) {
}
$all = [];
show('after all were in use', failures($openers['fopen()'], 1));
ini_set('gcignore.auto_stress', '1');
show('a ring of frozen ones', failures($openers['fopen()'], 40));
show('found by full collections', full_collections_for('resources') > 0);

ini_set('gcignore.auto', '0');
show('fails without automatic mode', failures($openers['fopen()'], 1) > 0);
gc_collect_cycles();
?>
--EXPECT--
limited: true
fopen(): 0
opendir(): 0
SplFileObject: 0
stream_socket_pair(): 0
after all were in use: 0
a ring of frozen ones: 0
found by full collections: true
fails without automatic mode: true

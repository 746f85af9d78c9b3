<?php

// Keeps numbers in registers across loops with and without calls, while a live heap makes automatic mode engage.

require __DIR__ . '/common.inc';

function spin(int $turns, int $seed): float
{
    $small = $seed & 7;
    $real = (float) $small * 1.5;
    for ($turn = 0; $turn < $turns; $turn++) {
    }
    return $small + $real + $turn;
}

function count_rows(array $rows): int
{
    $count = 0;
    foreach ($rows as $row) {
        $count++;
    }
    return $count;
}

// Each turn drops a session that has lived long enough to be frozen.
function serve(Node $server, int $turns): float
{
    for ($turn = 0, $sum = 0.0; $turn < $turns; $turn++) {
        $session = new Node();
        $session->self = $session;
        $session->next = $server;
        $server->data[$turn % 30_000] = $session;
        $sum += fmod($turn, 4) / 2;
    }
    return $sum;
}

// It is larger than PHP's threshold ever gets here, so automatic mode has no reason to thaw it.
$server = new Node();
for ($index = 0; $index < 120_000; $index++) {
    $link = new Node();
    [$link->next, $server->next] = [$server->next, $link];
    $link->self = $link;
}
$rows = range(1, 100_000);
for ($round = $wrong = 0; $round < 6; $round++) {
    $wrong += (int) (serve($server, 50_000) !== 37_500.0) + (int) (spin(2_000_000, 6) !== 2_000_015.0);
    for ($pass = 0; $pass < 10; $pass++) {
        $wrong += (int) (count_rows($rows) !== 100_000);
    }
}
$status = GcIgnore\status();
echo "{$status['state']}, $wrong wrong", $status['full_freed'] > 0 ? '' : ', no frozen garbage freed', "\n";

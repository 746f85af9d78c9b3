--TEST--
Memory stays flat, and near that of stock PHP, in a long steady run
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die("skip needs PHP's allocator");
?>
--FILE--
<?php

require __DIR__ . '/../support/against_stock.inc';

$stock = max(report_of('steady_run')['result']);
$settings = ['gcignore.test_clock' => 0];
check_automatic_modes('steady_run', $settings, [], function (array $report, string $mode) use ($stock) {
    [$early, $late] = $report['result'];
    return match (true) {
        max($early, $late) > 1.35 * $stock => "$early, then $late bytes against stock's $stock",
        // Left to itself the policy may freeze in one half only.
        $mode === 'stress' && $late > 1.05 * $early => "grew from $early to $late bytes",
        default => null,
    };
});
?>
--EXPECT--
steady_run, natural: ok
steady_run, stress: ok

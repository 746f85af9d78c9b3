<?php

// Usage: php compare.inc RESULTS_DIRECTORY CONDITION...
// Compares each condition's run of PHP's suites with that of stock PHP, and explains every difference or fails.

declare(strict_types=1);

const FAULT = '/Termsig=|Assertion .* failed|Segmentation fault|memory leaks detected|zend_mm_heap corrupted'
    . '|process timed out|Sanitizer|runtime error: /';

/** @return array<string, string> The verdict of run-tests.php, by test. */
function verdicts(string $run): array
{
    preg_match_all('#^(\S+)\t(?:.*?/php-src/)?(.*)$#m', file_get_contents("$run/results"), $lines);
    return array_combine($lines[2], $lines[1]);
}

/** run-tests.php keeps the output of a test only if it fails. */
function output(string $run, string $test): ?string
{
    $file = "$run/" . preg_replace('/phpt$/', 'out', $test);
    return is_file($file) ? file_get_contents($file) : null;
}

/** @return array<string, string> The reason, by test. */
function listed_differences(string $condition): array
{
    $reasons = [];
    $sections = parse_ini_file(__DIR__ . '/differences.ini', true, INI_SCANNER_RAW);
    foreach ($sections as $heading => $section) {
        [$conditions, $reason] = explode(': ', $heading, 2);
        if (in_array($condition, explode(', ', $conditions), true)) {
            $reasons += array_fill_keys($section['test'], $reason);
        }
    }
    return $reasons;
}

function has_fault(?string $output): bool
{
    return preg_match(FAULT, $output ?? '') === 1;
}

/** Prints the counts of one condition, and returns whether all its differences are explained. */
function report(string $directory, string $condition): bool
{
    $stock = verdicts("$directory/$condition.stock");
    $verdicts = verdicts("$directory/$condition");
    $listed = listed_differences($condition);
    $kinds = [];
    $problems = [];
    foreach ($verdicts as $test => $verdict) {
        $output = output("$directory/$condition", $test);
        $stockOutput = output("$directory/$condition.stock", $test);
        if ($verdict === 'PASSED' || $verdict === 'SKIPPED') {
            $kinds[] = strtolower($verdict);
        } elseif (has_fault($output) && !has_fault($stockOutput)) {
            $problems[] = "crash, assertion, leak or timeout: $test";
        } elseif (($stock[$test] ?? 'not run') === $verdict) {
            $kinds[] = 'fails without gcignore too';
        } elseif ($condition === 'ignored' && $output !== null && $output === output("$directory/blind", $test)) {
            $kinds[] = 'same output as PHP with a collector that finds nothing';
        } elseif (isset($listed[$test])) {
            $kinds[] = $listed[$test];
            unset($listed[$test]);
        } else {
            $problems[] = "unexplained difference: $test";
        }
    }
    foreach (array_keys(array_intersect_key($listed, $verdicts)) as $test) {
        $problems[] = "listed in differences.ini without need: $test";
    }

    echo "\n$condition\n";
    print_counts($kinds);
    foreach ($problems as $problem) {
        echo "  PROBLEM, $problem\n";
    }
    return $problems === [] && in_array('PASSED', $verdicts, true);
}

/** @param array<string> $labels */
function print_counts(array $labels): void
{
    $counts = array_count_values($labels);
    arsort($counts);
    foreach ($counts as $label => $count) {
        printf("%6d  %s\n", $count, $label);
    }
}

$explained = array_map(fn (string $condition): bool => report($argv[1], $condition), array_slice($argv, 2));
exit(in_array(false, $explained, true) ? 1 : 0);

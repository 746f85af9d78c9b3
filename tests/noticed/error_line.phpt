--TEST--
At memory_limit, a program ends with the text, the line and the status that stock PHP gives
--SKIPIF--
<?php

require __DIR__ . '/../support/ending.inc';

skip_without(module_path());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/ending.inc';

$programs['one string'] = <<<'PHP'
    final class Audit
    {
        public string $buffer = '';

        public function add(string $line): void
        {
            $this->buffer .= $line;
        }
    }
    function innocent(int $number): void
    {
        for ($turn = 0; $turn < 3; $turn++) {
            $number += abs($turn);
        }
    }
    for ($audit = new Audit(), $line = str_repeat('x', 1000);; innocent(1)) {
        $audit->add($line);
    }
    PHP;
$programs['many strings'] = <<<'PHP'
    for ($lines = [];;) {
        $lines[] = str_repeat('x', 100_000);
        mt_rand();
    }
    PHP;
$programs['small strings'] = <<<'PHP'
    for ($lines = new SplFixedArray(100_000), $index = 0;; $index++) {
        $lines[$index] = str_repeat('x', 290);
    }
    PHP;
// The frames that passed the limit may be gone when gcignore ends the program, so it cannot give their trace.
$settings = ['memory_limit' => '16M', 'fatal_error_backtraces' => 0];
foreach ($programs as $name => $program) {
    $stock = ending_of($program, $settings);
    $automatic = ending_of($program, $settings + ['gcignore.auto' => 1]);
    // The size of its last block depends on whether the system has let the string grow in place.
    $text = fn (array $ending) => $name === 'one string'
        ? preg_replace('/allocate \d+/', 'allocate so many', $ending['output'])
        : $ending['output'];
    echo "$name: ", $text($automatic), "\n";
    show('as in stock PHP', $text($automatic) === $text($stock));
    show('shutdown function ran', $automatic['heap'] !== null);
}
?>
--EXPECTF--
one string: Fatal error: Allowed memory size of 16777216 bytes exhausted (%s) in Command line code on line %d
exit status 255
as in stock PHP: true
shutdown function ran: true
many strings: Fatal error: Allowed memory size of 16777216 bytes exhausted (%s) in Command line code on line %d
exit status 255
as in stock PHP: true
shutdown function ran: true
small strings: Fatal error: Allowed memory size of 16777216 bytes exhausted (%s) in Command line code on line %d
exit status 255
as in stock PHP: true
shutdown function ran: true

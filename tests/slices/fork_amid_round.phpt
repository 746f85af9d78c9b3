--TEST--
After a fork amid a round, each process finishes its own
--EXTENSIONS--
pcntl
--INI--
gcignore.auto=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/mid_round.inc';

foreach (['tracing', 'freeing'] as $phase) {
    $scene = new Scene();
    $phase === 'tracing' ? $scene->advance(10) : $scene->advanceUntilFreeing();
    $runs = full_runs();
    $child = pcntl_fork();
    $child === 0 or pcntl_waitpid($child, $status);
    step_until_done();
    $outcome = ['rounds' => full_runs() - $runs, 'intact' => $scene->isIntact(), 'destructed' => $scene->destructed];
    show($child === 0 ? "$phase, child" : "$phase, parent", $outcome);
    $child === 0 and exit(7);
    show('exit status', pcntl_wexitstatus($status));
}
?>
--EXPECT--
tracing, child: {"rounds":1,"intact":true,"destructed":4}
tracing, parent: {"rounds":1,"intact":true,"destructed":4}
exit status: 7
freeing, child: {"rounds":1,"intact":true,"destructed":4}
freeing, parent: {"rounds":1,"intact":true,"destructed":4}
exit status: 7

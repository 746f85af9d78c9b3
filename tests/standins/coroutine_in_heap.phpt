--TEST--
A container that a paused coroutine is in the middle of changing is not read
--EXTENSIONS--
standins
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

final class Jobs extends SplMinHeap
{
    public static bool $pauses = false;

    protected function compare(mixed $first, mixed $second): int
    {
        self::$pauses && StandIn\pause();
        return $second->data[0] <=> $first->data[0];
    }
}

function job(int $due): Node
{
    $job = new Node();
    $job->data = [$due, new stdClass()];
    return $job;
}

// next() frees the first job, and leaves it in the heap's first place while it compares the others.
function work(Closure $hide): void
{
    $jobs = new Jobs();
    foreach (range(1, 6) as $due) {
        $jobs->insert(job($due));
    }
    gc_collect_cycles();
    $hide($jobs);
    Jobs::$pauses = true;
    $jobs->next();
    Jobs::$pauses = false;
    show('  left', array_map(fn (Node $job) => $job->data[0], iterator_to_array($jobs, false)));
}

$hiders = ['frozen' => fn () => GcIgnore\freeze(), 'ignored' => ignored(...)];
$readers = ['collect_full' => GcIgnore\collect_full(...), 'analyze' => GcIgnore\analyze(...)];
foreach ($hiders as $state => $hide) {
    foreach ($readers as $name => $read) {
        echo "$state, $name\n";
        $coroutine = StandIn\spawn(fn () => work($hide));
        do {
            $read();
        } while (StandIn\resume($coroutine));
    }
}
?>
--EXPECT--
frozen, collect_full
  left: [2,3,4,5,6]
frozen, analyze
  left: [2,3,4,5,6]
ignored, collect_full
  left: [2,3,4,5,6]
ignored, analyze
  left: [2,3,4,5,6]

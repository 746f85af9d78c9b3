--TEST--
No collection comes while a fiber waits in the compare() of a heap or a priority queue
--INI--
gcignore.auto=1
memory_limit=-1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/pressure.inc';

trait Waiting
{
    public bool $waits = false;

    public function compare($one, $other): int
    {
        $this->waits && Fiber::suspend();
        return 0;
    }
}

final class Heap extends SplHeap
{
    use Waiting;
}

final class Queue extends SplPriorityQueue
{
    use Waiting;
}

prepare_pressure();
foreach ([new Heap(), new Queue()] as $jobs) {
    for ($index = 0; $index < 5; $index++) {
        $jobs instanceof Heap ? $jobs->insert((object) [[new Node()]]) : $jobs->insert((object) [[new Node()]], 1);
    }
    $jobs->waits = true;
    $fiber = new Fiber(function () use ($jobs) {
        $count = 0;
        foreach ($jobs as $job) {
            unset($job);
            $count++;
        }
        return $count;
    });
    $collections = 0;
    for ($fiber->start(); !$fiber->isTerminated(); $fiber->resume()) {
        $jobs->isEmpty();
        $collections += collections_under_pressure();
    }
    show($jobs::class, ['jobs' => $fiber->getReturn(), 'collections' => $collections]);
}
show('collects elsewhere', collections_under_pressure() > 0);
?>
--EXPECT--
Heap: {"jobs":5,"collections":0}
Queue: {"jobs":5,"collections":0}
collects elsewhere: true

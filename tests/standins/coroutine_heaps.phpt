--TEST--
In automatic mode, coroutines that also pause in destructors keep their heaps and lose their garbage
--EXTENSIONS--
standins
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.explicit_full=0
gcignore.full_interval=0.000001
gcignore.pause_ms=0.000001
gcignore.big_array=1
--FILE--
<?php

require __DIR__ . '/../support/common.inc';

final class Counts
{
    public static int $pausedInDestructors = 0;
    public static int $sessionsAlive = 0;
}

final class Session extends Node
{
    public function __construct(int $number)
    {
        [$this->self, $this->data] = [$this, [$number]];
        Counts::$sessionsAlive++;
    }

    public function __destruct()
    {
        Counts::$sessionsAlive--;
        try {
            StandIn\pause();
            Counts::$pausedInDestructors++;
        } catch (Error) {
            // This is not a coroutine.
        }
    }
}

// Only this coroutine's frame holds its sessions.
function serve(int $turns): void
{
    $sessions = [];
    for ($turn = 0; $turn < $turns; $turn++) {
        $sessions[$turn % 5] = new Session($turn);
        $turn % 3 === 0 ? gc_collect_cycles() : GcIgnore\step(0.0);
        $turn % 7 === 0 && GcIgnore\collect_full();
        StandIn\pause();
        $sessions[$turn % 5]->data === [$turn] || show('lost', $turn);
    }
}

$coroutines = array_map(fn (int $turns) => StandIn\spawn(fn () => serve($turns)), [40, 50, 60]);
while ($coroutines !== []) {
    $coroutines = array_filter($coroutines, StandIn\resume(...));
}
settle(GcIgnore\collect_full(...));
show('some paused in destructors', Counts::$pausedInDestructors > 0);
show('sessions left', Counts::$sessionsAlive);
?>
--EXPECT--
some paused in destructors: true
sessions left: 0

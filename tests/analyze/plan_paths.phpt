--TEST--
A path names the classes and properties from a root to an instance
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

// It cannot be hidden, so the plan leads through it.
#[AllowDynamicProperties]
class Way extends ArrayObject
{
    public $next;
    protected $guarded;
    private $secret;

    public function set(string $name, mixed $value): static
    {
        $this->$name = $value;
        return $this;
    }
}

final class Detour extends Way
{
}

function show_path(Closure $lead): void
{
    $root = $lead(having(new Specimen(), range(1, 10_000)));
    root_only($root);
    echo implode(', ', by_class('suggestions', 'path')), "\n";
}

show_path(fn ($goal) => $goal);
show_path(fn ($goal) => [[$goal]]);
show_path(fn ($goal) => new ArrayObject([$goal]));
show_path(fn ($goal) => (new Way())->set('next', [1, ['key' => &$goal]]));
show_path(fn ($goal) => (new Way())->set('guarded', (new Detour())->set('secret', $goal)));
show_path(fn ($goal) => (new Way())->set('dynamic', $goal));
show_path(fn ($goal) => (new Way())->set("\e[2J\n", $goal));
show_path(fn ($goal) => array_reduce(range(1, 50), fn ($next) => having(new Way(), $next), $goal));
show_path(fn ($goal) => having(new class () extends Way {
}, $goal));
?>
--EXPECTF--
Specimen
array -> Specimen
ArrayObject -> Specimen
Way::$next -> Specimen
Way::$guarded -> Detour::$secret -> Specimen
Way::$dynamic -> Specimen
Way::$\x1B[2J\x0A -> Specimen
Way::$next -> Way::$next -> Way::$next -> ... -> Way::$next -> Way::$next -> Specimen
Way@anonymous(%splan_paths.php:%d)::$next -> Specimen

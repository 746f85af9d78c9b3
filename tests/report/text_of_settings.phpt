--TEST--
Switches, percentages, amounts and lists are read as people type them
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

function taken(string $name, array $texts): array
{
    return array_values(array_filter($texts, fn ($text) => @ini_set("gcignore.$name", $text) !== false));
}

function is_on(string $text): bool
{
    return ini_set('gcignore.auto', $text) !== false && GcIgnore\status()['state'] !== 'off';
}

function trusts_hash(string $list): bool
{
    ini_set('gcignore.trusted_extensions', $list);
    @gc_ignore($context = hash_init('md5'));
    return GcIgnore\status()['ignored'] === 1;
}

$off = ['0', '', 'Off', 'no', 'false', 'none'];
show('on', array_filter(['1', ' On ', 'YES', 'true', ...$off], 'is_on'));
show('switches', taken('auto', ['2', 'on,off', "1\0", 'enabled', ...$off]));
show('percentages', taken('growth', [' 25 % ', '1000', '0', '1001', '', '%', '1.5', '30M', '4294967326']));
$wrong = ['.', 'ms', '-1', '1e30', '2s', '1,000', '1.2.3', '2e', 'e2', 'nan', '1e999'];
show('amounts', taken('pause_ms', ['10', '2,5', ...$wrong]));
show('lists', array_map('trusts_hash', [" dom ,\tHash,,", " HASH ,\tdom,,", 'xhash', 'dom,,pdo']));

// Each collection of this heap is over a budget of microseconds, and the log says which.
enter_scratch_directory();
foreach (['0.002', '0,0020', ' .002 ', '0.002ms', '0.002 MS', '20e-4', '0.0002E1'] as $text) {
    echo run_logging('
        $world = Game\populated();
        ini_set("gcignore.pause_ms", "' . $text . '");
        GcIgnore\collect_full();
    ');
}
show('budgets', array_map(fn ($budget) => $budget * 1e6, array_column(events_in(file_get_contents('log')), 'budget')));
?>
--EXPECT--
on: ["1"," On ","YES","true"]
switches: ["0","","Off","no","false","none"]
percentages: [" 25 % ","1000"]
amounts: ["10","2,5"]
lists: [true,true,false,false]
budgets: [2,2,2,2,2,2,2]

<?php

// The forms that random programs are made of. {name} stands for one form of that name. {name:1} stands for the same
// choice each time that it occurs in one form. Variables, properties and keys keep to their type: "item" and $o are
// objects, "list" and $a are arrays that are never empty, and the others are anything. runtime.inc has the helpers.

declare(strict_types=1);

namespace Forcing;

const GRAMMAR = [
    'o' => ['$o0', '$o0', '$o1', '$o1', '$o2', 'Shelf::$item', '$GLOBALS["item"]'],
    'a' => ['$a0', '$a0', '$a1', '$a1', '$kept', 'Shelf::$list', '$GLOBALS["list"]', '{o}->list', '{o}->list'],
    'v' => ['$v0', '$v1', 'Shelf::$any', '{o}->any', '{o}->any', '{o}->dynamic', '{a}["any"]', '{a}[{key}]'],
    'key' => ['1', '2', '"key"'],
    'object' => [
        '{o}', '{o}', 'new Item({array})', 'new Item()', 'new Mortal({act}, {array})', 'new Mortal({act})',
        'looped(new Item())', 'looped(new Mortal({act}))', '(object) ["list" => {array}, "any" => {value}]',
        '(clone {o})', '({o}->item ?? {o})', '({a}["item"] ?? {o})', '(flip() ? {o} : new Item())',
    ],
    'array' => [
        '{a}', '{a}', '[{value}]', '["item" => {object}, "list" => {array}]', '[0, "list" => &{a}]',
        '[{value}, "item" => &{o}]', '[0, "any" => &{v}]', '[...{a}, {value}]', '({a} + [{value}])',
        '({a}["list"] ?? {a})', '(array) {o}', 'get_object_vars({o})', 'array_fill(0, 3, {value})',
        'array_map(fn ($each) => [$each], [{value}, {value}])', 'array_slice({a}, 0, 2, true)',
        '(flip() ? [{value}] : {a})', 'pass([{value}], {value})',
    ],
    'value' => [
        'null', 'text()', '{o}', '{a}', '({v} ?? null)', '{object}', '{object}', '{array}', '{array}',
        'fn () => [$o0, $a1]', 'function () use (&$a0, &$o1, &$v0) {}', 'Closure::bind(fn () => $this, new Item({a}))',
        'new ArrayObject([{value}])', 'SplFixedArray::fromArray([{value}])', 'stored({object}, {value})',
        'queued({value})', 'weakly({o}, {value})', 'new Exception(text())',
        // In these a call, and so a poll, comes between a temporary value and its use.
        '"<{$GLOBALS[name()]}{$GLOBALS[name()]}>{$GLOBALS[name()]}"', 'text() . (flip() ? text() : "") . text()',
        'pass({value}, flip() ? {value} : text(), pass({value}))', 'pass(...[{value}, text()], named: pass({value}))',
        '@pass({value}, flip() && flip())', '(pass({value}) ?: {value})', 'pass({o})?->list',
        'match (text()) { "" => null, default => {value} }', '[text(), flip() ? {value} : text(), name() => text()]',
        'new Item(flip() ? {array} : [text()])', '(new Item())->absent({value}, flip() || flip())',
        'implode(text(), [text(), strrev(text())])', 'in_array(text(), [text(), text()])', '(string) new Item({array})',
    ],
    'act' => [
        '"look"', '"look"', '"return"', '"litter"', '"let go"', '"call"', '"suspend"', '"burst"', '"burst"', '"linger"',
    ],
    'call' => [
        'call("ignore", {o})', 'call("ignore", {o})', 'call("unignore", {o})', 'call("freeze")', 'call("freeze")',
        'call("unfreeze")', 'call("collect")', 'call("collect")', 'call("collect_full")', 'call("step")',
        'call("analyze")',
    ],
    'statement' => [
        '{o} = {object};', '{a} = {array};', '{v} = {value};', '{v} = {value};', '{o}->item = {object};',
        '{a}["item"] = {object};', '{a}["list"] = {array};', '{a}[] = {value};', '{a} += {array};', '{v} ??= {value};',
        '[{v}, {v}] = [{value}, {value}];', 'unset({o}->dynamic, {o}->item);', '{a:1}[0] = 0; unset({a:1}["list"]);',
        '{o:1}->item = {o:1}; {o:1} = {object};', '{a:1}["list"] = &{a:1};', '{o:1}->list["item"] = {o:1};',
        '{o} = &{o};', '{a} = &{a};', '{v} = &{v};', '{a}["list"] = &{a};', '{o}->item = &{o};',
        'bury({value});', 'bury({value});', 'bury([{a}, {o}]);', '{call};', '{call};', '{call};',
        'bury([&{a:1}]); {a:1} = &{a};', '{release}', '{release}', '{release}', '{release}',
        'foreach (few({array}) as $v0) { {statement} }', 'foreach ({a} as $v1) { {statement} if (flip()) break; }',
        'foreach ({a} as &$each) { {statement} if (flip()) break; } unset($each);',
        'foreach ({o} as $v0) { {statement} if (flip()) break; }',
        'switch (text()) { case "": break; default: {statement} }', 'try { {statement} } finally { look($a1); }',
        'array_map(function ($v0) use (&$o0, &$o1, $o2, &$a0, &$a1, $kept) { $v1 = null; {statement} }, [{value}]);',
        '$rows = [[{value}], [{value}]]; usort($rows, function ($x, $y) { bury($x); return 1; }); unset($rows);',
        'array_unshift({a}, {value});', 'array_splice({a}, 1, 1);', 'look({value});', 'count_to(6);', 'grow();',
        '{v} = begun(halfway(new Mortal("linger")));', 'begun(halfway(new Mortal({act})));',
        'bury(begun(halfway({value})));', 'expect_quiet();',
        '$box = SplFixedArray::fromArray([{value}]); $box[0] = {value}; unset($box[0]);',
        '$key = {object}; $box = {map}; $box[$key] = {value}; unset($box[$key]);',
        '$box = new Typed({array}); $slot = &$box->list; $slot = {array}; unset($slot);',
    ],
    // A slot lets go of a reference whose only other holder has just become garbage.
    'release' => [
        '{share} {v:1} = &$shared; {drop} {v:1} = &{v};', '{share} $v0 = &$shared; {drop} $v0 = &$v1;',
        '{share} $box = new ArrayObject([&$shared]); {drop} $box[0] = null;',
        '{share} $box = new ArrayObject([&$shared]); {drop} unset($box[0]);',
        '{share} $box = wrapped($held = new Item(), $shared); {drop} $box["any"] = null;',
        '{share} $box = wrapped($held = new Item(), $shared); {drop} unset($box["any"]);',
        '{share} $box = [0, &$shared]; {drop} unset($box[1]);', '{share} $box = [0, &$shared]; {drop} array_pop($box);',
        '{share} $box = new Item(); $box->any = &$shared; {drop} unset($box->any);',
        '{share} $v0 = &$shared; {drop} extract(["v0" => &$v1], EXTR_REFS);',
        '{share} $v0 = &$shared; $box = [0]; {drop} foreach ($box as &$v0);',
        '{share} $v0 = &$shared; {drop} global $v0;',
    ],
    'map' => ['stored($key, {value})', 'weakly($key, {value})'],
    'share' => ['unset($shared); $shared = [{value}, new Item()];', 'unset($shared); $shared = new Mortal({act});'],
    'drop' => ['$grave = grave($shared); unset($shared); call("collect"); grow(); unset($grave);'],
    // Each of these is for the bodies that come before its callee in BODIES.
    'produce' => [
        '{v} = produce({object}, {a});', 'Shelf::$paused[{key}] = advanced(produce({object}, {a}));',
        'foreach (produce({object}, {a}) as $v0) { {statement} }', 'bury(advanced(produce({object}, {a})));',
        'advanced({v} ?? null);', 'advanced(Shelf::$paused[{key}] ?? null);',
        'Shelf::$paused[{key}] = advanced((fn ($inner) => yield from $inner)(produce({object}, {a})));',
    ],
    'task' => [
        'Shelf::$paused[{key}] = started({object}, {a});', '{v} = started({object}, {a});',
        'bury(started({object}, {a}));', 'advanced(Shelf::$paused[{key}] ?? null);', 'linger_amid_heap();',
    ],
    'plain' => ['{v} = plain({object}, {a});', 'plain({object}, {a});'],
    'yield' => ['yield {value};', '{v} = pass({value}, yield {value});', 'yield from [{value}, {value}];'],
    'suspend' => ['Fiber::suspend({value});', '{v} = pass({value}, Fiber::suspend());'],
];

// The forms that each body takes its statements from, and how many it takes.
const BODIES = [
    'main' => [['statement', 'statement', 'statement', 'statement', 'statement', 'task', 'produce', 'plain'], 20],
    'task' => [['statement', 'statement', 'statement', 'suspend', 'suspend', 'plain'], 5],
    'produce' => [['statement', 'statement', 'yield'], 5],
    'plain' => [['statement'], 4],
];

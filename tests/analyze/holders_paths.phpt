--TEST--
A holder is the place where memory piles up, with siblings merged
--FILE--
<?php

require __DIR__ . '/../support/held.inc';

function main(string $label, Closure $make): void
{
    $kept = $make(new Box());
    show_holders($label);
}

function with(Box $box, mixed $left, mixed $right = null): Box
{
    [$box->left, $box->right] = [$left, $right];
    return $box;
}

main('two lists', fn ($box) => with($box, pages(300), pages(100)));
main('one string', fn ($box) => with($box, str_repeat('x', 819_000 + mt_rand(0, 1))));
main('keys', fn ($box) => with($box, array_fill_keys(array_map(fn ($n) => $n . page(), range(1, 200)), true)));
main('short lists', function ($box) {
    $box->left = new SplObjectStorage();
    for ($links = 0; $links < 20; $links++) {
        $box->left[$link = new Box()] = true;
        foreach (pages(10) as $page) {
            $link->lists['close'][] = static fn () => $page;
        }
    }
    return $box;
});
main('a buffer each', fn () => array_map(fn ($n) => with(new Box(), str_repeat('x', 40_900 + $n)), range(1, 20)));
main('a chain', function ($box) {
    for ($count = 0; $count < 200; $count++) {
        $box = with(new Box(), $box, page());
    }
    return $box;
});
main('two indexes', function ($box) {
    foreach (pages(200) as $number => $page) {
        $box->left[] = $box->right["id$number"] = with(new Box(), $page);
    }
    return $box;
});
main('two roots', function () {
    [Box::$first, Box::$second] = [with(new Box(), $pages = pages(100)), with(new Box(), null, $pages)];
});
Box::$first = Box::$second = null;
main('a reference', function () {
    $log = pages(100);
    return function () use (&$log) {
    };
});
main('an ArrayObject', fn ($box) => with($box, new ArrayObject(pages(100))));
main('a queue of numbers', function ($box) {
    for ($box->left = new SplQueue(); count($box->left) < 12_800;) {
        $box->left[] = 1;
    }
    return $box;
});
main('a WeakMap', function ($box) {
    $box->left = new WeakMap();
    foreach (pages(100) as $page) {
        $box->left[$box->lists[] = new stdClass()] = $page;
    }
    return $box;
});
main('a stream', function ($box) {
    fwrite($box->left = fopen('php://temp', 'w+'), implode(pages(100)));
    return $box;
});
main('garbage', function ($box) {
    with($box, $box, pages(100));
});
?>
--EXPECT--
two lists:
    main()::$kept -> Box::$left: 3 in 300
    main()::$kept -> Box::$right: 1 in 100
one string:
    main()::$kept -> Box::$left: 2 in 1
keys:
    main()::$kept -> Box::$left: 2 in 200
short lists:
    main()::$kept -> Box::$left[*] -> Box::$lists['close']: 2 in 200
a buffer each:
    main()::$kept[*] -> Box::$left: 2 in 20
a chain:
    main()::$kept -> Box::$left: 2 in 200
two indexes:
    main()::$kept -> Box::$left, shared with main()::$kept -> Box::$right: 2 in 200
two roots:
    Box::$first -> Box::$left, shared with Box::$second -> Box::$right: 1 in 100
a reference:
    main()::$kept -> {closure:holders_paths}::$log: 1 in 100
an ArrayObject:
    main()::$kept -> Box::$left: 1 in 100
a queue of numbers:
    main()::$kept -> Box::$left: 1 in 12800
a WeakMap:
    main()::$kept -> Box::$left: 1 in 100
a stream:
    main()::$kept -> Box::$left: 1 in 1
garbage:

<?php

// A destructor throws in each collection in turn, in code where one comes between a temporary value and its use.
// The engine must free each of those values once: the debug build and the memory checkers are the judges.

require __DIR__ . '/runtime.inc';

// Leaves a successor for the next collection, until the count runs out.
final class Countdown extends Item
{
    public static int $left = 0;

    public function __destruct()
    {
        if (Fuse::$lit) {
            self::$left-- > 0 ? looped(new self()) : Fuse::burst();
        }
    }
}

function typed(string $first, array $second = [new Item()], string ...$others): string
{
    return $first . $first;
}

function &kept(string &$text): string
{
    return $text;
}

function drain(Generator $generator): void
{
    while ($generator->valid()) {
        $generator->send(text());
    }
}

function leave_blocks(): string
{
    foreach ([text(), text()] as $text) {
        switch (text()) {
            case name():
                break;
            default:
                try {
                    return $text . text();
                } finally {
                    flip() && flip();
                }
        }
    }
}

function catch_another(): string
{
    try {
        flip() ? throw new LogicException(text()) : throw new RangeException(text());
    } catch (LogicException) {
        return text();
    } catch (RangeException $caught) {
        return $caught->getMessage();
    }
}

function loop_over(iterable $texts): void
{
    foreach ($texts as $key => $text) {
        $all[$key] = $text . $key;
    }
    do {
        $text = text();
    } while (!flip());
}

function assign(Item $item, array $rows): void
{
    $item->{name()} = $rows[name()][name()] = text();
    $rows[name()][text()] ??= flip() ? text() : name();
    $rows[name()][name()] .= text();
    [$item->any, [name() => $rows[name()]]] = [text(), [name() => text()]];
    $item->list[name()] = &kept($rows[name()]);
    unset($rows[name()], $item->{name()});
}

$forms = [
    fn () => pass(text(), text(), new Item(), [text()]),
    fn () => pass(flip() ? text() : name(), $GLOBALS['name'], flip() ? new Item() : 1, 2),
    fn () => pass(...[text()], ...['first2' => text()], named: flip() ? text() : null),
    fn () => typed(second: [text()], first: text()) . typed(text(), others: text()) . typed(text()),
    fn () => call_user_func(pass(...), text(), flip() ? text() : 1) . call_user_func_array('pass', [text(), text()]),
    fn () => pass(new Item())->absent(text(), flip() || flip()),
    fn () => pass(new Item())::class . pass(pass(...))(text()),
    fn () => new (pass('Item'))(flip() ? [text()] : [name()]),
    fn () => pass(new Item())->absent(...),
    fn ($item = new Item()) => "<$item>{$item->absent(text())[0]}-{$GLOBALS[flip() ? 'name' : name()]}$item",
    fn () => text() . (flip() ? text() : name()) . (pass(null) ?? text()) . (pass(text()) ?: name()),
    fn () => [text(), flip() ? text() : [name()], name() => text(), ...[text()], flip() && flip()],
    fn () => [text(), pass(new Item())?->list, pass(null)?->list[text()], isset(pass([text()])[name()])],
    fn () => text() . match (text()) {
        name(), '' => 1,
        default => text(),
    },
    fn () => @pass(text(), @(flip() ? $undefined : text())) . @text() . (flip() ? @text() : @name()),
    fn () => implode(text(), [strrev(text())]) . substr(text(), flip() ? 1 : 2) . str_replace(text(), '', text()),
    fn () => [text(), in_array(text(), [text()]) ? text() : name(), text() === name() ? text() : name()],
    fn () => array_map(fn ($text) => flip() ? $text . text() : name(), [text(), text()]),
    fn () => preg_replace_callback('/te/', fn ($match) => $match[0] . text(), text()),
    fn () => text() . new Item() . clone new Item([text()]),
    fn () => text() . eval('return flip() ? text() : name();'),
    fn () => drain((fn () => pass(text(), yield text() => text(), flip() ? yield : text()))()),
    fn () => drain((fn () => text() . (yield from (fn () => text() . (yield text()))()) . (yield from [text()]))()),
    fn () => loop_over((fn () => yield from [name() => text(), text()])()),
    fn () => loop_over(new ArrayIterator([text(), text()])),
    fn () => loop_over([text(), text()]),
    function () {
        $fiber = new Fiber(fn ($text) => pass($text . text(), Fiber::suspend(text()), text()));
        return $fiber->start(text()) . $fiber->resume(text());
    },
    fn () => assign(new Item(), []),
    fn () => text() . leave_blocks(),
    fn () => text() . catch_another(),
];

function burst_at_each_turn(array $forms): void
{
    foreach ($forms as $number => $form) {
        for ($turn = 0, $hasBurst = true; $hasBurst; $turn++) {
            [Countdown::$left, Shelf::$flips, $bursts] = [$turn, $number, Fuse::$bursts];
            try {
                Fuse::$lit = true;
                looped(new Countdown());
                $form();
                Fuse::$lit = false;
            } catch (Burst) {
                error_reporting() === E_ALL || fault("form $number left errors silenced");
            }
            $hasBurst = Fuse::$bursts > $bursts;
            gc_collect_cycles();
        }
    }
}

begin('throw');
burst_at_each_turn($forms);
run_in_fiber(fn () => burst_at_each_turn($forms));
Fuse::$bursts > 2 * count($forms) || fault('too few destructors threw');
finish();

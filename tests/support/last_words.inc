<?php

// Dead cycles whose freeing runs PHP code, in each way that the language has.

require_once __DIR__ . '/common.inc';

final class LastWords extends Node
{
    public const KINDS = ['destructor', 'generator', 'fiber', 'stream'];

    private static Closure $code;
    private static int $spoken = 0;

    public static function speak(): void
    {
        self::$spoken++;
        (self::$code)();
    }

    // Leaves one such cycle before each call of $check, and shows how often that returned false. They are too few to
    // fill the root buffer, so only their bytes can have them collected.
    public static function test(string $label, string $kind, Closure $code, Closure $check): void
    {
        [self::$code, self::$spoken] = [$code, 0];
        for ($turn = $wrong = 0; $turn < 500; $turn++) {
            self::leave($kind);
            $wrong += (int) !$check();
        }
        show($label, ['wrong' => $wrong, 'collected' => self::$spoken > 0]);
        gc_collect_cycles();
    }

    private static function leave(string $kind): void
    {
        $owner = new self();
        $owner->self = $owner;
        $owner->data = str_repeat('x', 100_000);
        $owner->next = match ($kind) {
            'destructor' => new Speaker(),
            'generator' => self::generate(),
            'fiber' => new Fiber(self::wait(...)),
            'stream' => fopen('speaker://', 'r'),
        };
        $kind === 'generator' && $owner->next->current();
        $kind === 'fiber' && $owner->next->start();
    }

    private static function generate(): Generator
    {
        try {
            yield;
        } finally {
            self::speak();
        }
    }

    private static function wait(): void
    {
        try {
            Fiber::suspend();
        } finally {
            self::speak();
        }
    }
}

final class Speaker
{
    public function __destruct()
    {
        LastWords::speak();
    }
}

// phpcs:disable PSR1.Methods.CamelCapsMethodName
final class SpeakingStream
{
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_close(): void
    {
        LastWords::speak();
    }
}

stream_wrapper_register('speaker', SpeakingStream::class);

<?php

/** @generate-function-entries */

namespace {
    /**
     * Hides what the object holds from the cycle collector and keeps the object out of the root buffer.
     * A dead cycle through it stays in memory until gc_unignore() or GcIgnore\collect_full().
     *
     * Returns false, with an E_WARNING that gives the reason, if the object cannot be ignored.
     */
    function gc_ignore(object $object): bool
    {
    }

    /** Undoes gc_ignore(). Does nothing if the object is not ignored. */
    function gc_unignore(object $object): void
    {
    }

    /** Whether gc_ignore() is in force for the object. False for a frozen one. */
    function gc_is_ignored(object $object): bool
    {
    }
}

namespace GcIgnore {
    /**
     * Hides every live object that can be hidden, or only the instances of the given classes and interfaces.
     * Leaves ignored objects as they are. Returns how many objects it newly froze.
     *
     * @throws \ValueError if a name is not that of a class or an interface; nothing is frozen then.
     */
    function freeze(string ...$classes): int
    {
    }

    /** Restores the frozen objects, so that the next collection finds their dead cycles. Returns how many. */
    function unfreeze(): int
    {
    }

    /** Whether freeze() or automatic mode has frozen the object. False for an ignored one. */
    function is_frozen(object $object): bool
    {
    }

    /**
     * Collects through frozen and ignored objects, also after gc_disable(). Survivors keep their state.
     * Returns the count that gc_collect_cycles() would: 0 inside another collection.
     */
    function collect_full(): int
    {
    }

    /**
     * Does the collector's work that is due, or soon will be, for at most about $seconds. Also after
     * gc_disable(). Returns whether more remains.
     *
     * @throws \ValueError if $seconds is negative or not finite.
     */
    function step(float $seconds): bool
    {
    }

    /**
     * Counters for this request. Times are in seconds.
     *
     * @phpstan-return array{
     *     state: 'off'|'watching'|'engaged', state_reason: string, memory_goal: int, in_round: bool,
     *     ignored: int, frozen: int,
     *     young_runs: int, young_time: float, young_freed: int, young_longest_pause: float,
     *     full_runs: int, full_time: float, full_freed: int, full_longest_pause: float,
     *     full_due: bool, full_reasons: array<string, int>, arrays_skipped: int, upkeep_time: float,
     *     pauses: array<string, int>, pause_time: float, longest_pause: float,
     *     last_pause: float, last_pause_kind: 'none'|'upkeep'|'young'|'full', log_lost: int,
     *     growing: list<array{path: string, bytes: int, bytes_per_second: int, seconds_to_limit?: float}>
     * }
     */
    function status(): array
    {
    }

    /**
     * The text that gcignore.report would write if the script ended now, whether or not that is set.
     * Reads the heap, in one pause, and changes nothing.
     *
     * @throws \Error if it cannot get memory.
     */
    function report(): string
    {
    }

    /**
     * Reads the heap and changes nothing: what a collection would visit now, which classes to hide, the
     * hidden garbage, the largest classes, the big arrays, who holds the memory, and where the rest of it is.
     * $limit bounds each list.
     *
     * @phpstan-return array{
     *     scan: int,
     *     suggestions: list<array{class: class-string, count: int, saves: int, path: string, in_cycles: bool}>,
     *     leaks: list<array{class: class-string, count: int, bytes: int, responsible: class-string}>,
     *     classes: list<array{class: class-string, count: int, bytes: int, property_tables: int}>,
     *     arrays: list<array{path: string, elements: int, skipped: bool}>,
     *     holders: list<array{path: string, bytes: int, count: int}>,
     *     memory: array{live: int, garbage: int, code: int, unused: int, native: int, other: int}
     * }
     * @throws \ValueError if $limit is below 1.
     * @throws \Error during a collection, or if it cannot get memory.
     */
    function analyze(int $limit = 10): array
    {
    }

    /**
     * Writes the heap to a .heapsnapshot file for Chrome's DevTools or VS Code, without the contents of any
     * string. Only its owner can read the file. Changes nothing in the heap.
     *
     * @throws \ValueError if $path is empty or a URL.
     * @throws \RuntimeException with the cause, if the file cannot be written. No part of it is left.
     * @throws \Error during a collection.
     */
    function write_snapshot(string $path): void
    {
    }
}

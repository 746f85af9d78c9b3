<?php

/**
 * Runs $work as one pause, together with any collection that it starts.
 *
 * @template T
 * @param callable(): T $work
 * @return T
 */
function meter_charge(callable $work): mixed
{
}

/**
 * The pauses since the last call. is_call tells meter_charge() from a collection.
 *
 * @return list<array{seconds: float, freed: int, is_call: bool}>
 */
function meter_take(): array
{
}

/** Runs $work before each collection, but for those that it starts itself. Null ends that. */
function meter_before_collections(?callable $work): void
{
}

/**
 * The objects and array elements that PHP's collector marks if it runs after $prepare.
 * Both happen in a copy of the process, so nothing changes in this one.
 */
function meter_visits(?callable $prepare = null): int
{
}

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
 * What was recorded since the last call, in seconds of the thread's CPU time. A pause is an interrupt, a call
 * of meter_charge() or a collection, with all that happens inside it.
 *
 * - seconds: the sum of all pauses; in_calls: the part spent in meter_charge();
 * - collections: the length of each pause outside meter_charge() in which the collector ran;
 * - pauses and starts: the length and the start of each pause of over 20 microseconds.
 *
 * @return array{
 *     seconds: float, in_calls: float, freed: int, collections: list<float>, pauses: list<float>, starts: list<float>
 * }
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

/** As memory_reset_peak_usage(), which does nothing beside the meter. */
function meter_reset_peak(): void
{
}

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

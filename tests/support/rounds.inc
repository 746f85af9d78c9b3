<?php

// For tests that set gcignore.test_clock. GcIgnore\step(0.0) does one step of a round, whatever the machine.

require_once __DIR__ . '/garbage.inc';

function pass_time(float $seconds): void
{
    ini_set('gcignore.test_clock', (string) (ini_get('gcignore.test_clock') + $seconds));
}

function make_round_due(): void
{
    // The interval runs from the first time that anybody asks.
    GcIgnore\status();
    pass_time((float) ini_get('gcignore.full_interval'));
}

function full_runs(): int
{
    return GcIgnore\status()['full_runs'];
}

// Returns how many calls it took.
function step_until_done(float $seconds = 0.0): int
{
    for ($calls = 1; GcIgnore\step($seconds); $calls++) {
        continue;
    }
    return $calls;
}

function run_round(float $seconds = 0.0): int
{
    make_round_due();
    return step_until_done($seconds);
}

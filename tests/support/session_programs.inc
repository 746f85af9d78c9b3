<?php

// Programs whose garbage holds what PHP's memory does not show. Each returns the most that it had at once.

require_once __DIR__ . '/garbage.inc';

// A cycle, so it keeps what it holds until a collection frees it.
final class Session extends Node
{
    public static int $alive = 0;

    public function __construct(mixed $held)
    {
        $this->self = $this;
        $this->data = $held;
        self::$alive++;
    }

    public function __destruct()
    {
        self::$alive--;
    }
}

// Opens $rate sessions for each collection, and keeps the latest $kept.
function serve_sessions(Closure $open, int $kept, int $rate, bool $makesGarbage = true): int
{
    // Keeps the sessions' own memory below gcignore.growth.
    $ballast = str_repeat('x', 16 * MEGABYTE);
    $sessions = [];
    $most = 0;
    for ($step = 0; $step < 25 * $rate; $step++) {
        $sessions[$step % $kept] = new Session($open());
        $most = max($most, Session::$alive);
        make_garbage($makesGarbage ? intdiv(ROOTS_PER_COLLECTION, $rate) : 0);
    }
    return $most;
}

function open_file(): mixed
{
    return fopen(__FILE__, 'r');
}

// The limit on open files counts those that stay open too.
function serve_files(int $kept, int $rate): int
{
    return count(get_resources('stream')) + serve_sessions(open_file(...), $kept, $rate);
}

function files_kept_briefly(): int
{
    return serve_files(10, 50);
}

function files_kept_long(): int
{
    return serve_files(100, 25);
}

function files_opened_rarely(): int
{
    return serve_files(1, 1);
}

function files_beside_open_ones(): int
{
    $others = array_map(open_file(...), range(1, 100));
    return serve_files(10, 10);
}

function file_objects(): int
{
    return serve_sessions(fn () => new SplFileObject(__FILE__), 100, 25);
}

// Stock PHP collects often here only because its collections find the old garbage.
function files_without_young_garbage(): int
{
    return serve_sessions(fn () => [open_file(), live_heap(400)], 50, 25, makesGarbage: false);
}

function open_document(int $items): DOMDocument
{
    $document = new DOMDocument();
    $document->loadXML('<list>' . str_repeat('<item/>', $items) . '</list>');
    return $document;
}

// Returns the peak resident size.
function big_documents_beside_live_nodes(): int
{
    $nodes = array_map(fn () => new DOMText('text'), range(1, 2000));
    serve_sessions(fn () => open_document(20_000), 4, 2);
    return getrusage()['ru_maxrss'];
}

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

<?php

require_once __DIR__ . '/holders.inc';

// What a shutdown function can still do, however the script ended.
function check_at_shutdown(): void
{
    $kept = ignored(having(new Node(), having(new Node(), 'intact')));
    register_shutdown_function(function () use ($kept) {
        gc_collect_cycles();
        show('at shutdown', [gc_is_ignored($kept), $kept->next->next]);
        gc_unignore($kept);
        show('restored and ignored again', [gc_is_ignored($kept), gc_ignore($kept), gc_is_ignored($kept)]);
        bury($kept);
        gc_collect_cycles();
    });
}

function fatal_error(): void
{
    eval('class Node {}');
}

<?php

// Compares how a program ends at memory_limit in automatic mode and in stock PHP.

require_once __DIR__ . '/limits.inc';

// Pages of files do not count against a container, whose kernel can drop them.
const REPORT_PEAKS = <<<'PHP'
    register_shutdown_function(function () {
        ini_set('memory_limit', '-1');
        preg_match('/VmHWM:\s*(\d+).*RssFile:\s*(\d+)/s', (string) @file_get_contents('/proc/self/status'), $match);
        printf("peaks: %d %d\n", memory_get_peak_usage(true) >> 20, ($match[1] ?? 0) - ($match[2] ?? 0) >> 10);
    });
    PHP;

// Returns what the program printed, and its peaks in megabytes. Those are null unless its shutdown function ran.
function ending_of(string $code, array $settings, array $wrapper = []): array
{
    $output = run_program([...$wrapper, PHP_BINARY, ...php_options($settings), '-r', REPORT_PEAKS . "\n$code"]);
    preg_match('/peaks: (\d+) (\d+)\n/', $output, $match);
    [$heap, $resident] = $match === [] ? [null, null] : [(int) $match[1], (int) $match[2]];
    return ['output' => trim(str_replace($match[0] ?? '', '', $output)), 'heap' => $heap, 'resident' => $resident];
}

// A wrapper that runs a command under a limit of the shell's.
function under_ulimit(string $option, int $value): array
{
    return ['sh', '-c', "ulimit $option $value && exec \"\$@\"", 'sh'];
}

// For a SKIPIF section.
function skip_unless_it_runs(array $wrapper, string $reason): void
{
    PHP_OS_FAMILY === 'Linux' && @run_program([...$wrapper, 'true']) === '' or die("skip $reason");
}

// A wrapper that shows a command the files of a control group with a memory limit. They lie in a mount namespace of
// its own, and the kernel enforces nothing. In version 2 the limit is on the group above the process's.
function in_container(int $version, int $megabytes): array
{
    [$line, $folder, $limit, $usage] = $version === 1
        ? ['4:memory:/pod/worker', 'memory/pod/worker', 'limit_in_bytes', 'usage_in_bytes']
        : ['0::/pod/worker', 'pod', 'max', 'current'];
    $bytes = $megabytes << 20;
    return ['unshare', '--map-root-user', '--mount', 'sh', '-ec', <<<SH
        mount -t tmpfs groups /sys/fs/cgroup
        mkdir -p /sys/fs/cgroup/$folder
        echo $bytes >/sys/fs/cgroup/$folder/memory.$limit
        echo 0 >/sys/fs/cgroup/$folder/memory.$usage
        echo $line >/sys/fs/cgroup/membership
        mount --bind /sys/fs/cgroup/membership /proc/\$\$/cgroup
        exec "\$@"
        SH, 'sh'];
}

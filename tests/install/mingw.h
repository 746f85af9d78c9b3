// What PHP's Windows headers expect of MSVC and MinGW lacks. tests/install/windows puts it before each file.
#pragma once

#include <pthread.h>
#include <sys/types.h>

// php.h declares its own, of another size.
#define pid_t php_pid_t

#define __assume(condition) static_cast<void>(0)
#define _InterlockedExchange8(target, value) __sync_lock_test_and_set(target, value)
#define _InterlockedCompareExchange8(target, value, expected) \
    __sync_val_compare_and_swap(target, expected, value)

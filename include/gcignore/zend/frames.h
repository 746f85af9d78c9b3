// Call frames, and the moments at which they cannot be read. At a safe point the top frame is between two
// opcodes, but one below it, or a suspended one, may have been left in the middle of anything that calls
// PHP code. These are the cases in which such a frame holds freed or uninitialised values.
#pragma once

#include <functional>

#include "gcignore/zend/php.h"

namespace gcignore {

// The running frames of PHP code whose variables can be read, innermost first, until `visit` returns false.
// The outer frames of a deep recursion are left out.
void for_each_readable_frame(const std::function<bool(zend_execute_data*)>& visit);

// The array or object that each running foreach of such a frame goes over, with the number of its slot.
void for_each_loop_value(zend_execute_data* frame, const std::function<void(const zval*, uint32_t)>& visit);

size_t stack_depth(size_t most);

// Whether the opcodes and literals of this frame of PHP code may be gone.
bool may_be_freeing_code(const zend_execute_data* frame);

// Whether the frame, which may be null, is that of the built-in function `name`.
bool is_call_to(const zend_execute_data* frame, std::string_view name);

// Whether the collector or a trace could meet a freed value if it ran now.
enum class SafePointLevel : uint8_t {
    Safe,
    // In PHP code that freeing runs, or in __toString(). Its caller may be halfway through a change.
    Doubtful,
    // It is: a heap or an iterator is changing, or a frame has freed the value of a loop that it is leaving.
    Unsafe,
};

// Looks at the innermost frames of the running stack.
SafePointLevel level_of_running_stack();

// Looks at all of them, which can take milliseconds. For just before the heap is read.
SafePointLevel level_of_whole_stack();

// Safe unless the fiber is suspended.
SafePointLevel level_of_suspended(const zend_fiber* fiber);

// Whether the built-in class can free a value, and run PHP code before it forgets that value.
bool is_fragile(const zend_class_entry* ce);

// An SplHeap or an SplPriorityQueue.
bool is_heap(const zend_class_entry* ce);

// Whether `object` is a generator or a fiber that was left in the middle of something, so that its get_gc
// would mislead. Its own state tells, whoever has switched away from it.
bool has_unreadable_frames(const zend_object* object);

}  // namespace gcignore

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

// Whether the frame, which may be null, is that of the built-in function `name`.
bool is_call_to(const zend_execute_data* frame, std::string_view name);

// Whether PHP's collector could meet a freed value if it ran now. It reads every container that a root leads
// to.
enum class Footing : uint8_t {
    Firm,
    // In a destructor or __toString(), which a built-in container may have called halfway through a change.
    Doubtful,
    // In a call of a heap. spl_ptr_heap_delete_top frees the top, and compares before it fills the place.
    // Or a frame is on its way out of a loop, whose value it has freed.
    Unsafe,
};

// Looks at the innermost frames of the running stack.
Footing footing();

// Whether `object` is a generator or a fiber that was left in the middle of something, so that its get_gc
// would mislead. Its own state tells, whoever has switched away from it.
bool has_unreadable_frames(const zend_object* object);

}  // namespace gcignore

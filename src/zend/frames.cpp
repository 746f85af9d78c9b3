#include "gcignore/zend/frames.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "gcignore/zend/text.h"

extern "C" {
#include <ext/spl/spl_heap.h>

// Their header needs PCRE's, which may not be installed.
extern PHPAPI zend_class_entry* spl_ce_IteratorIterator;
extern PHPAPI zend_class_entry* spl_ce_RecursiveIteratorIterator;
}

namespace gcignore {
namespace {

// A walk of the stack takes a few microseconds, however deep the program has recursed.
constexpr int kMostFrames = 512;

// The JIT does not keep `opline` up to date, so this may be any number.
size_t position_in(const zend_execute_data* frame) {
    const auto first = reinterpret_cast<uintptr_t>(frame->func->op_array.opcodes);
    return (reinterpret_cast<uintptr_t>(frame->opline) - first) / sizeof(zend_op);
}

// While a frame handles an exception, its `opline` lies outside its code.
bool is_unwinding(const zend_execute_data* frame) {
    return position_in(frame) >= frame->func->op_array.last;
}

// zend_handle_undef_args evaluates the defaults of skipped arguments in a frame whose other variables are
// not yet initialised.
bool is_unfinished(const zend_execute_data* frame) {
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_MAY_HAVE_UNDEF) != 0 &&
           position_in(frame) < ZEND_CALL_NUM_ARGS(frame);
}

bool is_live_at(const zend_op_array& code, uint32_t variable, size_t position) {
    return std::any_of(code.live_range, code.live_range + code.last_live_range,
                       [=](const zend_live_range& range) {
                           return (range.var & ~ZEND_LIVE_MASK) == variable && range.start <= position &&
                                  position < range.end;
                       });
}

// On the way out of a foreach or a switch, its value is freed before the jump or the return, and so within
// its live range. Each collection reads the live temporaries of all running frames. The opcodes are those of
// zend_handle_loops_and_finally_ex, zend_resolve_goto_label and zend_compile_return.
bool has_freed_temporary(const zend_execute_data* frame) {
    if (!ZEND_USER_CODE(frame->func->type) || frame->func->op_array.last_live_range == 0 ||
        is_unwinding(frame) || may_be_freeing_code(frame)) {
        return false;
    }
    const zend_op_array& code = frame->func->op_array;
    const size_t position = position_in(frame);
    for (size_t index = position; index-- > 0;) {
        const zend_op& op = code.opcodes[index];
        if (op.opcode == ZEND_FE_FREE || op.opcode == ZEND_FREE) {
            if ((op.extended_value & ZEND_FREE_ON_RETURN) != 0 && is_live_at(code, op.op1.var, position)) {
                return true;
            }
        } else if (op.opcode != ZEND_FAST_CALL && op.opcode != ZEND_DISCARD_EXCEPTION &&
                   op.opcode != ZEND_NOP && op.opcode != ZEND_VERIFY_RETURN_TYPE) {
            break;
        }
    }
    return false;
}

const zend_generator* generator_of(const zend_execute_data* frame) {
    const bool is_generator = (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0;
    return is_generator ? reinterpret_cast<zend_generator*>(frame->return_value) : nullptr;
}

// zend_generator_close frees the variables and the closure of a frame that may still be the current one.
bool is_closed(const zend_execute_data* frame) {
    const zend_generator* generator = generator_of(frame);
    return generator != nullptr && generator->execute_data != frame;
}

// Generator::throw() drops the rest of a `yield from` before it marks the generator as running.
bool is_being_thrown_into(const zend_generator* generator) {
    return generator->execute_data != nullptr && (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) == 0 &&
           is_unwinding(generator->execute_data);
}

// On its way to a finally block, zend_generator_dtor_storage frees the temporaries of the try block and
// only then moves the generator on.
bool is_leaving_try_block(const zend_generator* generator) {
    const zend_execute_data* frame = generator->execute_data;
    if ((OBJ_FLAGS(&generator->std) & IS_OBJ_DESTRUCTOR_CALLED) == 0 || frame == nullptr ||
        (generator->flags & ZEND_GENERATOR_FORCED_CLOSE) != 0) {
        return false;
    }
    const zend_op_array& code = frame->func->op_array;
    const size_t position = position_in(frame);
    return std::any_of(code.try_catch_array, code.try_catch_array + code.last_try_catch,
                       [position](const zend_try_catch_element& block) {
                           return block.try_op < position && position < block.finally_op;
                       });
}

// A fiber that has resumed another is not suspended in this sense: its get_gc shows no frames.
const zend_execute_data* suspended_frames_of(const zend_fiber* fiber) {
    const bool is_suspended =
        fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && fiber->caller == nullptr;
    return is_suspended ? fiber->execute_data : nullptr;
}

// A method that the engine calls holds no reference to its object, so `This` may have been freed.
const zend_class_entry* class_of_method(const zend_execute_data* frame) {
    return frame->func->common.function_name != nullptr && Z_TYPE(frame->This) == IS_OBJECT
               ? frame->func->common.scope
               : nullptr;
}

bool is_method(const zend_execute_data* frame, std::string_view method) {
    return class_of_method(frame) != nullptr && same_letters(view(frame->func->common.function_name), method);
}

bool is_call_of_fragile(const zend_execute_data* frame) {
    const zend_class_entry* ce = class_of_method(frame);
    return !ZEND_USER_CODE(frame->func->type) && ce != nullptr && is_fragile(ce);
}

// spl_ptr_heap_delete_top frees the top, and compares before it fills the place. A foreach calls compare()
// with no frame of the heap's in between.
bool is_comparing_in_heap(const zend_execute_data* frame) {
    const zend_class_entry* ce = class_of_method(frame);
    return is_method(frame, "compare") && is_heap(ce);
}

// A destructor, a finally block of a generator that is dropped, or the closing of a stream or a filter.
bool is_run_by_freeing(const zend_execute_data* frame) {
    if (const zend_generator* generator = generator_of(frame)) {
        return (generator->flags & ZEND_GENERATOR_FORCED_CLOSE) != 0;
    }
    return is_method(frame, "__destruct") || is_method(frame, "stream_close") ||
           is_method(frame, "stream_flush") || is_method(frame, "dir_closedir") ||
           is_method(frame, "stream_write") || is_method(frame, "filter") || is_method(frame, "onClose");
}

// These empty a table with zend_hash_clean, which runs destructors while freed values are still in place.
bool is_cleaning_session(const zend_execute_data* frame) {
    return is_call_to(frame, "session_unset") || is_call_to(frame, "session_start") ||
           is_call_to(frame, "session_reset");
}

// Only the engine calls a function with ZEND_CALL_TOP. A frame that has made any other call is between two
// opcodes, so most frames cost one test.
SafePointLevel level_of(const zend_execute_data* frame, int most_frames = INT_MAX) {
    SafePointLevel level = SafePointLevel::Safe;
    bool may_be_midway = true;
    for (int count = 0; frame != nullptr && count < most_frames; frame = frame->prev_execute_data, ++count) {
        const bool is_top = (ZEND_CALL_INFO(frame) & ZEND_CALL_TOP) != 0;
        if (frame->func == nullptr || !(std::exchange(may_be_midway, is_top) || is_top)) {
            continue;
        }
        if (is_closed(frame) ||
            (count == 0 && ZEND_USER_CODE(frame->func->type) && may_be_freeing_code(frame))) {
            level = SafePointLevel::Doubtful;
            continue;
        }
        if (has_freed_temporary(frame) || (level == SafePointLevel::Doubtful &&
                                           (is_call_of_fragile(frame) || is_cleaning_session(frame)))) {
            return SafePointLevel::Unsafe;
        }
        if (!is_top) {
            continue;
        }
        if (is_comparing_in_heap(frame)) {
            return SafePointLevel::Unsafe;
        }
        if (is_run_by_freeing(frame) || is_method(frame, "__toString")) {
            level = SafePointLevel::Doubtful;
        }
    }
    return level;
}

// The fiber would show freed values. Or it would show a call's reference to a changing object, which would
// then not look as if it were in use.
bool is_suspended_midway(const zend_fiber* fiber) {
    for (const zend_execute_data* frame = suspended_frames_of(fiber); frame != nullptr;
         frame = frame->prev_execute_data) {
        if (frame->func != nullptr && (is_closed(frame) || (ZEND_USER_CODE(frame->func->type) &&
                                                            (is_unfinished(frame) || is_unwinding(frame))))) {
            return true;
        }
    }
    return level_of(suspended_frames_of(fiber)) == SafePointLevel::Unsafe;
}

}  // namespace

bool is_heap(const zend_class_entry* ce) {
    return instanceof_function(ce, spl_ce_SplHeap) || instanceof_function(ce, spl_ce_SplPriorityQueue);
}

// SplHeap::next() frees the top and then calls compare(); the iterators free their element, cache or level.
bool is_fragile(const zend_class_entry* ce) {
    return is_heap(ce) || instanceof_function(ce, spl_ce_IteratorIterator) ||
           instanceof_function(ce, spl_ce_RecursiveIteratorIterator);
}

SafePointLevel level_of_running_stack() {
    const SafePointLevel level = level_of(EG(current_execute_data), kMostFrames);
    const bool is_destroying_fiber =
        EG(active_fiber) != nullptr && (EG(active_fiber)->flags & ZEND_FIBER_FLAG_DESTROYED) != 0;
    return is_destroying_fiber ? std::max(level, SafePointLevel::Doubtful) : level;
}

SafePointLevel level_of_whole_stack() {
    return level_of(EG(current_execute_data));
}

SafePointLevel level_of_suspended(const zend_fiber* fiber) {
    return level_of(suspended_frames_of(fiber));
}

// zend_leave_helper takes the variables of an included file, and then frees its opcodes before the literals
// of its closures. The frame is still the running one.
bool may_be_freeing_code(const zend_execute_data* frame) {
    const zend_op_array& code = frame->func->op_array;
    const zval* variables = ZEND_CALL_VAR_NUM(frame, 0);
    return (ZEND_CALL_INFO(frame) & (ZEND_CALL_CODE | ZEND_CALL_TOP)) == ZEND_CALL_CODE &&
           code.refcount != nullptr && (code.num_dynamic_func_defs > 0 || code.static_variables != nullptr) &&
           std::all_of(variables, variables + code.last_var,
                       [](const zval& value) { return Z_ISUNDEF(value); });
}

void for_each_readable_frame(const std::function<bool(zend_execute_data*)>& visit) {
    zend_execute_data* frame = EG(current_execute_data);
    for (int count = 0; frame != nullptr && count < kMostFrames; frame = frame->prev_execute_data, ++count) {
        if (frame->func == nullptr || is_closed(frame)) {
            continue;
        }
        if (ZEND_USER_CODE(frame->func->type) && !is_unfinished(frame) && !visit(frame)) {
            return;
        }
        // PHP 8.1.13 leaves such a frame linked to the one that last resumed it, which may be gone.
        if (const zend_generator* generator = generator_of(frame);
            generator != nullptr && is_being_thrown_into(generator)) {
            return;
        }
    }
}

// The collector reads the same slots, in zend_gc_check_root_tmpvars. On the way out of a loop its value is
// freed before its range ends, and an exception frees all of them.
void for_each_loop_value(zend_execute_data* frame, const std::function<void(const zval*, uint32_t)>& visit) {
    const zend_op_array& code = frame->func->op_array;
    if (code.last_live_range == 0 || is_unwinding(frame) || may_be_freeing_code(frame) ||
        has_freed_temporary(frame) || frame->opline->opcode == ZEND_FE_FREE) {
        return;
    }
    const size_t position = position_in(frame);
    std::for_each_n(code.live_range, code.last_live_range, [&](const zend_live_range& range) {
        const uint32_t slot = range.var & ~ZEND_LIVE_MASK;
        if ((range.var & ZEND_LIVE_MASK) == ZEND_LIVE_LOOP && range.start <= position &&
            position < range.end) {
            visit(ZEND_CALL_VAR(frame, slot), EX_VAR_TO_NUM(slot));
        }
    });
}

size_t stack_depth(size_t most) {
    size_t depth = 0;
    for (const zend_execute_data* frame = EG(current_execute_data); frame != nullptr && depth < most;
         frame = frame->prev_execute_data) {
        ++depth;
    }
    return depth;
}

bool is_call_to(const zend_execute_data* frame, std::string_view name) {
    const zend_function* function = frame != nullptr ? frame->func : nullptr;
    return function != nullptr && function->type == ZEND_INTERNAL_FUNCTION &&
           function->common.scope == nullptr && function->common.function_name != nullptr &&
           view(function->common.function_name) == name;
}

bool has_unreadable_frames(const zend_object* object) {
    if (object->ce == zend_ce_generator) {
        const auto* generator = reinterpret_cast<const zend_generator*>(object);
        return is_leaving_try_block(generator) || is_being_thrown_into(generator);
    }
    return object->ce == zend_ce_fiber && is_suspended_midway(reinterpret_cast<const zend_fiber*>(object));
}

}  // namespace gcignore

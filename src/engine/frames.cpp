#include "gcignore/engine/frames.h"

namespace gcignore {
namespace {

// The JIT does not keep `opline` up to date, so this may be any number.
size_t position_in(const zend_execute_data* frame) {
    const auto first = reinterpret_cast<uintptr_t>(frame->func->op_array.opcodes);
    return (reinterpret_cast<uintptr_t>(frame->opline) - first) / sizeof(zend_op);
}

// While a frame handles an exception, its `opline` lies outside its code.
bool is_unwinding(const zend_execute_data* frame) {
    return position_in(frame) >= frame->func->op_array.last;
}

bool rebinds_variable(const zend_op& opline) {
#ifdef ZEND_BIND_INIT_STATIC_OR_JMP
    if (opline.opcode == ZEND_BIND_INIT_STATIC_OR_JMP) {
        return true;
    }
#endif
    return opline.opcode == ZEND_FE_FETCH_RW || opline.opcode == ZEND_BIND_STATIC;
}

// zend_generator_close frees the variables and the closure of a frame that may still be the current one.
bool is_closed(const zend_execute_data* frame) {
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0 &&
           reinterpret_cast<zend_generator*>(frame->return_value)->execute_data != frame;
}

}  // namespace

bool is_call_to(const zend_execute_data* frame, std::string_view name) {
    const zend_function* function = frame != nullptr ? frame->func : nullptr;
    return function != nullptr && function->type == ZEND_INTERNAL_FUNCTION &&
           function->common.scope == nullptr && function->common.function_name != nullptr &&
           view(function->common.function_name) == name;
}

// zend_handle_undef_args evaluates the defaults of skipped arguments in a frame whose other variables are
// not yet initialised.
bool is_unfinished(const zend_execute_data* frame) {
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_MAY_HAVE_UNDEF) != 0 &&
           position_in(frame) < ZEND_CALL_NUM_ARGS(frame);
}

// Some opcodes and extract() release a variable's reference before they overwrite it. If that starts a
// collection, which frees the reference's other holder, the variable dangles.
bool is_rebinding(const zend_execute_data* frame) {
    const zend_function* function = frame->func;
    if (!ZEND_USER_CODE(function->type)) {
        return is_call_to(frame, "extract");
    }
    const size_t position = position_in(frame);
    return position < function->op_array.last && rebinds_variable(function->op_array.opcodes[position]);
}

void for_each_frame(zend_execute_data* top, const std::function<void(zend_execute_data*)>& visit) {
    for (zend_execute_data* frame = top; frame != nullptr; frame = frame->prev_execute_data) {
        if (frame->func != nullptr && !is_closed(frame)) {
            visit(frame);
            // PHP 8.1.13 leaves the link to the frame that last resumed it, which may be gone.
            if ((ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0 &&
                is_being_thrown_into(reinterpret_cast<zend_generator*>(frame->return_value))) {
                return;
            }
        }
    }
}

void for_each_receiver(zend_execute_data* top, const std::function<void(const zend_object*)>& visit) {
    for_each_frame(top, [&](const zend_execute_data* frame) {
        const zend_class_entry* scope = frame->func->common.scope;
        if (Z_TYPE(frame->This) == IS_OBJECT && scope != nullptr && scope->create_object != nullptr) {
            visit(Z_OBJ(frame->This));
        }
    });
}

bool is_being_thrown_into(const zend_generator* generator) {
    return generator->execute_data != nullptr && (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) == 0 &&
           is_unwinding(generator->execute_data);
}

bool has_unreadable_frame(const zend_execute_data* top) {
    for (const zend_execute_data* frame = top; frame != nullptr; frame = frame->prev_execute_data) {
        if (frame->func != nullptr && (is_closed(frame) || (ZEND_USER_CODE(frame->func->type) &&
                                                            (is_unfinished(frame) || is_unwinding(frame))))) {
            return true;
        }
    }
    return false;
}

}  // namespace gcignore

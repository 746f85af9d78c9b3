#include "gcignore/zend/throw_point.h"

#include <algorithm>

#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

bool is_temporary(uint8_t operand_type) {
    return (operand_type & (IS_TMP_VAR | IS_VAR)) != 0;
}

bool is_call(const zend_op& opline) {
    return opline.opcode == ZEND_DO_FCALL || opline.opcode == ZEND_DO_ICALL ||
           opline.opcode == ZEND_DO_UCALL || opline.opcode == ZEND_DO_FCALL_BY_NAME;
}

// Whether ZEND_HANDLE_EXCEPTION cleans up rightly for an opcode that has not run.
bool can_throw_unrun(const zend_op_array& code, const zend_op* opline) {
    switch (opline->opcode) {
        // These leave their operand to a later opcode.
        case ZEND_FE_FETCH_R:
        case ZEND_FE_FETCH_RW:
            return true;
        // cleanup_unfinished_calls and cleanup_live_vars count on what these have stored.
        case ZEND_SEND_VAL:
        case ZEND_SEND_VAL_EX:
        case ZEND_SEND_VAR:
        case ZEND_SEND_VAR_EX:
        case ZEND_SEND_FUNC_ARG:
        case ZEND_SEND_REF:
        case ZEND_SEND_USER:
        case ZEND_CALLABLE_CONVERT:
        case ZEND_ROPE_INIT:
        case ZEND_BEGIN_SILENCE:
            return false;
        default:
            break;
    }
    const zend_op* data =
        opline + 1 < code.opcodes + code.last && opline[1].opcode == ZEND_OP_DATA ? opline + 1 : nullptr;
    return !is_call(*opline) && !is_temporary(opline->op1_type) && !is_temporary(opline->op2_type) &&
           (data == nullptr || !is_temporary(data->op1_type));
}

// Interrupts follow calls and jumps, and these are the opcodes that end a call or an arm of ?:, ?? and &&.
bool produces_value(const zend_op& opline) {
    return is_call(opline) || opline.opcode == ZEND_QM_ASSIGN || opline.opcode == ZEND_BOOL;
}

// From 8.4 these check for interrupts after they have run and freed their operands, and have no frame.
bool is_frameless_call([[maybe_unused]] const zend_op& opline) {
#ifdef ZEND_FRAMELESS_ICALL_0
    return opline.opcode >= ZEND_FRAMELESS_ICALL_0 && opline.opcode <= ZEND_FRAMELESS_ICALL_3;
#else
    return false;
#endif
}

// zend_call_function also checks for interrupts, while its caller is in the middle of an opcode. Its own
// frame is then still on the VM stack, above all that the running code has pushed.
bool is_between_opcodes(const zend_execute_data* frame) {
    for (; frame != nullptr; frame = frame->prev_execute_data) {
        if (frame->func == nullptr) {
            continue;
        }
        const bool has_call = ZEND_USER_CODE(frame->func->type) && frame->call != nullptr;
        const zend_execute_data* last = has_call ? frame->call : frame;
        // A generator's frame lies on the heap.
        if ((ZEND_CALL_INFO(last) & ZEND_CALL_GENERATOR) == 0) {
            const uint32_t size = zend_vm_calc_used_stack(ZEND_CALL_NUM_ARGS(last), last->func);
            return reinterpret_cast<const char*>(last) + size ==
                   reinterpret_cast<const char*>(EG(vm_stack_top));
        }
    }
    return false;
}

void root_object_in(const zval* slot) {
    if (Z_TYPE_P(slot) == IS_OBJECT && GC_MAY_LEAK(Z_OBJ_P(slot))) {
        make_root(Z_OBJ_P(slot));
    }
}

// From 8.4 an interrupt can come between a built-in function's return and the freeing of its arguments.
void root_values_of_built_in(zend_execute_data* call) {
    for (uint32_t number = 1; number <= ZEND_CALL_NUM_ARGS(call); ++number) {
        root_object_in(ZEND_CALL_ARG(call, number));
    }
    zend_execute_data* caller = call->prev_execute_data;
    if ((ZEND_CALL_INFO(call) & ZEND_CALL_TOP) == 0 && caller != nullptr && caller->func != nullptr &&
        ZEND_USER_CODE(caller->func->type) && is_call(*caller->opline) &&
        is_temporary(caller->opline->result_type)) {
        root_object_in(ZEND_CALL_VAR(caller, caller->opline->result.var));
    }
}

}  // namespace

ThrowPoint::ThrowPoint() : frame_(EG(current_execute_data)) {
    if (EG(exception) != nullptr || frame_ == nullptr || frame_->func == nullptr) {
        return;
    }
    // To a built-in function it looks as if it had thrown itself, or its callback had.
    if (!ZEND_USER_CODE(frame_->func->type)) {
        exists_ = true;
        return;
    }
    const zend_op_array& code = frame_->func->op_array;
    const zend_op* next = frame_->opline;
    if (next < code.opcodes || next >= code.opcodes + code.last) {
        return;
    }
    if (can_throw_unrun(code, next)) {
        exists_ = true;
    } else if (is_frameless_call(*next)) {
        // It has just run, unless a jump out of an arm has led here.
        exists_ = next[-1].opcode != ZEND_QM_ASSIGN && next[-1].opcode != ZEND_BOOL;
    } else if (next > code.opcodes && produces_value(next[-1]) && is_between_opcodes(frame_)) {
        producer_ = next - 1;
        exists_ = true;
    }
}

void ThrowPoint::root_temporaries() const {
    if (!exists_ || EG(exception) != nullptr || gc_protected()) {
        return;
    }
    if (!ZEND_USER_CODE(frame_->func->type)) {
        root_values_of_built_in(frame_);
    }
    if (producer_ == nullptr) {
        return;
    }
    if (is_temporary(producer_->result_type)) {
        root_object_in(ZEND_CALL_VAR(frame_, producer_->result.var));
    }
    const zend_op_array& code = frame_->func->op_array;
    std::for_each_n(code.live_range, code.last_live_range, [&](const zend_live_range& range) {
        if (code.opcodes + range.end == producer_ + 1 && (range.var & ZEND_LIVE_MASK) == ZEND_LIVE_TMPVAR) {
            root_object_in(ZEND_CALL_VAR(frame_, range.var));
        }
    });
}

void ThrowPoint::place_exception() const {
    if (EG(exception) == nullptr || producer_ == nullptr) {
        return;
    }
    ZEND_ASSERT(frame_ == EG(current_execute_data));
    EG(opline_before_exception) = producer_;
    // The helper marks the result of the opcode that threw as undefined, without freeing it.
    if (is_temporary(producer_->result_type)) {
        zval* slot = ZEND_CALL_VAR(frame_, producer_->result.var);
        zval result;
        ZVAL_COPY_VALUE(&result, slot);
        ZVAL_UNDEF(slot);
        zval_ptr_dtor(&result);
    }
}

}  // namespace gcignore

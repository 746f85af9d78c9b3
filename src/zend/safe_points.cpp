#include "gcignore/zend/safe_points.h"

#include <algorithm>

#include "gcignore/support/allocation.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

// Null unless PHP code is running, and not looking for a catch block.
const zend_op* running_opline(const zend_execute_data* frame) {
    return runs_php_code(frame) && EG(exception) == nullptr && is_at_opcode(frame) ? frame->opline : nullptr;
}

bool is_call(const zend_op& opline) {
    return opline.opcode == ZEND_DO_FCALL || opline.opcode == ZEND_DO_ICALL ||
           opline.opcode == ZEND_DO_UCALL || opline.opcode == ZEND_DO_FCALL_BY_NAME;
}

bool is_temporary(uint8_t operand_type) {
    return (operand_type & (IS_TMP_VAR | IS_VAR)) != 0;
}

}  // namespace

bool poll_is_safe_point() {
    const zend_execute_data* call = EG(current_execute_data);
    return call != nullptr && call->func != nullptr && call->func->type == ZEND_INTERNAL_FUNCTION &&
           (ZEND_CALL_INFO(call) & ZEND_CALL_TOP) == 0 && EG(exception) == nullptr;
}

// The assignments are those of zend_assign_to_variable. At a call, the frame whose values go is no longer
// the running one. An iterator may be in the middle of any change, so only a loop over an array counts.
OverflowSite site_of_overflow() {
    zend_execute_data* frame = EG(current_execute_data);
    const zend_op* opline = running_opline(frame);
    if (opline == nullptr) {
        return OverflowSite::Unknown;
    }
    switch (opline->opcode) {
        case ZEND_ASSIGN:
        case ZEND_ASSIGN_STATIC_PROP:
        case ZEND_UNSET_CV:
        case ZEND_FREE:
        case ZEND_RETURN:
            return OverflowSite::Safe;
        case ZEND_FE_FETCH_R:
            return Z_TYPE_P(ZEND_CALL_VAR(frame, opline->op1.var)) == IS_ARRAY ? OverflowSite::Safe
                                                                               : OverflowSite::Unknown;
        // An ArrayObject lets go first, as zend_hash_update does.
        case ZEND_ASSIGN_DIM:
        case ZEND_ASSIGN_OBJ:
        case ZEND_UNSET_DIM:
        case ZEND_UNSET_OBJ:
            return OverflowSite::SafeUntilCollected;
        default:
            return is_call(*opline) ? OverflowSite::Safe : OverflowSite::Unknown;
    }
}

bool interrupt_may_throw() {
    const zend_execute_data* frame = EG(current_execute_data);
    const zend_op* opline = running_opline(frame);
    // To a built-in function it looks as if it had thrown itself.
    if (opline == nullptr) {
        return frame != nullptr && frame->func != nullptr && !ZEND_USER_CODE(frame->func->type);
    }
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
#if PHP_VERSION_ID >= 80600
        case ZEND_SEND_PLACEHOLDER:
        case ZEND_CALLABLE_CONVERT_PARTIAL:
#endif
        case ZEND_ROPE_INIT:
        case ZEND_BEGIN_SILENCE:
            return false;
        default:
            break;
    }
    const zend_op_array& code = frame->func->op_array;
    const bool has_data = opline + 1 < code.opcodes + code.last && opline[1].opcode == ZEND_OP_DATA;
    return !is_call(*opline) && !is_temporary(opline->op1_type) && !is_temporary(opline->op2_type) &&
           (!has_data || !is_temporary(opline[1].op1_type));
}

ExceptionPlace::ExceptionPlace() {
    zend_execute_data* frame = EG(current_execute_data);
    if (runs_php_code(frame)) {
        frame_ = frame;
        opline_ = frame->opline == EG(exception_op) ? EG(opline_before_exception) : frame->opline;
    }
}

void ExceptionPlace::restore() const {
    if (frame_ != nullptr && EG(exception) != nullptr && (is_new_ || frame_->opline == EG(exception_op))) {
        EG(opline_before_exception) = opline_;
        frame_->opline = EG(exception_op);
    }
}

void root_values_of_call() {
    zend_execute_data* call = EG(current_execute_data);
    const auto root = [](const zval* slot) {
        if (Z_TYPE_P(slot) == IS_OBJECT && GC_MAY_LEAK(Z_OBJ_P(slot))) {
            make_root(Z_OBJ_P(slot));
        }
    };
    for (uint32_t number = 1; number <= ZEND_CALL_NUM_ARGS(call); ++number) {
        root(ZEND_CALL_ARG(call, number));
    }
    zend_execute_data* caller = call->prev_execute_data;
    if (const zend_op* opline = running_opline(caller);
        opline != nullptr && is_call(*opline) && is_temporary(opline->result_type)) {
        root(ZEND_CALL_VAR(caller, opline->result.var));
    }
}

// Out of memory, the fiber is as exposed to our collections as it is to PHP's own.
void SuspendedFibers::left(zend_fiber_context* context) {
    const uint32_t handle = context->kind == zend_ce_fiber ? zend_fiber_from_context(context)->std.handle : 0;
    if (handle != 0 && !listed_.contains(handle)) {
        static_cast<void>(try_allocating([&] {
            listed_.make_room(handle + 1);
            handles_.push_back(handle);
            listed_.insert(handle);
        }));
    }
}

bool SuspendedFibers::any_is_midway() {
    const auto is_clear = [this](uint32_t handle) {
        const zend_object* object = occupant_of(handle);
        if (object != nullptr && object->ce == zend_ce_fiber &&
            level_of_suspended(reinterpret_cast<const zend_fiber*>(object)) == SafePointLevel::Unsafe) {
            return false;
        }
        listed_.erase(handle);
        return true;
    };
    handles_.erase(std::remove_if(handles_.begin(), handles_.end(), is_clear), handles_.end());
    return !handles_.empty();
}

}  // namespace gcignore

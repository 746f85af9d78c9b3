#include "gcignore/analysis/links.h"

namespace gcignore {

SuspendedVariables::SuspendedVariables(zend_object* object) {
    if (object->ce == zend_ce_generator) {
        innermost_ = reinterpret_cast<zend_generator*>(object)->execute_data;
    } else if (object->ce == zend_ce_fiber) {
        const auto* fiber = reinterpret_cast<zend_fiber*>(object);
        has_callers_ = fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && fiber->caller == nullptr;
        innermost_ = has_callers_ ? fiber->execute_data : nullptr;
    }
}

// Slots are only compared, so a stale one does no harm. The bound keeps a deep stack from taking quadratic
// time.
Step SuspendedVariables::step_to(const zval* value, const Step& otherwise) const {
    constexpr int kMostSlots = 512;
    int slots = 0;
    for (const zend_execute_data* frame = innermost_; frame != nullptr && ++slots < kMostSlots;
         frame = has_callers_ ? frame->prev_execute_data : nullptr) {
        const zend_function* function = frame->func;
        const int count =
            function != nullptr && ZEND_USER_CODE(function->type) ? function->op_array.last_var : 0;
        for (int index = 0; index < count && ++slots < kMostSlots; ++index) {
            const zval* slot = ZEND_CALL_VAR_NUM(frame, index);
            if (Z_TYPE_INFO_P(slot) == Z_TYPE_INFO_P(value) && Z_COUNTED_P(slot) == Z_COUNTED_P(value)) {
                return {Step::Kind::Member, function->op_array.vars[index], nullptr, function};
            }
        }
    }
    return otherwise;
}

}  // namespace gcignore

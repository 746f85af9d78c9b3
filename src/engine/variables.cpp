#include "gcignore/engine/variables.h"

#include "gcignore/engine/children.h"
#include "gcignore/engine/frames.h"

namespace gcignore {
namespace {

using Visit = std::function<void(const zval*)>;

template <typename Entry, typename VisitEntry>
void for_each_entry(const HashTable* table, uint32_t first, VisitEntry visit) {
    for (uint32_t position = first; position < table->nNumUsed; ++position) {
        const zval* entry = value_at(table, position);
        if (Z_TYPE_P(entry) == IS_PTR) {
            visit(static_cast<Entry*>(Z_PTR_P(entry)));
        }
    }
}

template <typename VisitClass>
void for_each_user_class(VisitClass visit) {
    for_each_entry<zend_class_entry>(EG(class_table), 0, [&](zend_class_entry* ce) {
        if (ce->type == ZEND_USER_CLASS && (ce->ce_flags & ZEND_ACC_LINKED) != 0) {
            visit(ce);
        }
    });
}

template <typename VisitMethod>
void for_each_own_method(const zend_class_entry* ce, VisitMethod visit) {
    for_each_entry<zend_function>(&ce->function_table, 0, [&](zend_function* method) {
        if (method->common.scope == ce) {
            visit(method);
        }
    });
}

void visit_static_variables(zend_function* function, const Visit& visit) {
    if (function->type != ZEND_USER_FUNCTION || !ZEND_MAP_PTR(function->op_array.static_variables_ptr)) {
        return;
    }
    if (const auto* table =
            static_cast<HashTable*>(ZEND_MAP_PTR_GET(function->op_array.static_variables_ptr))) {
        for_each_value(table, visit);
    }
}

void visit_class(zend_class_entry* ce, const Visit& visit) {
    if (ce->default_static_members_count > 0 && ZEND_MAP_PTR(ce->static_members_table)) {
        // An inherited property is INDIRECT here, which no visitor follows.
        auto* first = static_cast<zval*>(CE_STATIC_MEMBERS(ce));
        for (const zval& value : Slots{first, first != nullptr ? ce->default_static_members_count : 0}) {
            visit(&value);
        }
    }
    if ((ce->ce_flags & ZEND_HAS_STATIC_IN_METHODS) != 0) {
        for_each_own_method(ce, [&](zend_function* method) { visit_static_variables(method, visit); });
    }
}

void visit_literals(const zend_function* function, const Visit& visit) {
    if (function->type == ZEND_USER_FUNCTION) {
        for (const zval& value : Slots{function->op_array.literals, function->op_array.last_literal}) {
            visit(&value);
        }
    }
}

void visit_constants(const zend_class_entry* ce, const Visit& visit) {
    for (const zval& value : Slots{ce->default_properties_table, ce->default_properties_count}) {
        visit(&value);
    }
    for_each_entry<zend_class_constant>(&ce->constants_table, 0,
                                        [&](const zend_class_constant* entry) { visit(&entry->value); });
    for_each_own_method(ce, [&](const zend_function* method) { visit_literals(method, visit); });
}

void visit_object(zend_object* object, const Visit& visit) {
    zval value;
    ZVAL_OBJ(&value, object);
    visit(&value);
}

void visit_frame(zend_execute_data* frame, const Visit& visit) {
    const uint32_t info = ZEND_CALL_INFO(frame);
    if (!ZEND_USER_CODE(frame->func->type) || is_unfinished(frame)) {
        return;
    }
    if ((info & ZEND_CALL_RELEASE_THIS) != 0) {
        visit_object(Z_OBJ(frame->This), visit);
    }
    if ((info & ZEND_CALL_CLOSURE) != 0) {
        visit_object(ZEND_CLOSURE_OBJECT(frame->func), visit);
    }
    if ((info & ZEND_CALL_HAS_SYMBOL_TABLE) == 0) {
        for (const zval& value : Slots{ZEND_CALL_VAR_NUM(frame, 0), frame->func->op_array.last_var}) {
            visit(&value);
        }
    } else if (frame->symbol_table != &EG(symbol_table)) {
        // An included file takes the variables over and leaves stale copies in this frame.
        for_each_value(frame->symbol_table, visit);
    }
}

void visit_all(const Visit& visit) {
    for_each_value(&EG(symbol_table), visit);
    for_each_frame(EG(current_execute_data), [&](zend_execute_data* frame) { visit_frame(frame, visit); });
    for_each_user_class([&](zend_class_entry* ce) { visit_class(ce, visit); });
    for_each_entry<zend_function>(EG(function_table), EG(persistent_functions_count),
                                  [&](zend_function* function) { visit_static_variables(function, visit); });
}

}  // namespace

void for_each_variable(const Visit& visit) {
    // zend_shutdown_executor_values is taking the tables apart. Preloading calls it before RSHUTDOWN.
    if (EG(active) == 0) {
        return;
    }
    bool rebinding = false;
    for_each_frame(EG(current_execute_data),
                   [&](const zend_execute_data* frame) { rebinding = rebinding || is_rebinding(frame); });
    const zend_refcounted* session = session_reference();
    visit_all([&](const zval* value) {
        if (!Z_ISREF_P(value) || (!rebinding && Z_COUNTED_P(value) != session)) {
            visit(value);
        }
    });
}

void for_each_constant(const Visit& visit) {
    if (EG(active) == 0) {
        return;
    }
    for_each_entry<zend_constant>(EG(zend_constants), EG(persistent_constants_count),
                                  [&](const zend_constant* constant) { visit(&constant->value); });
    for_each_user_class([&](const zend_class_entry* ce) { visit_constants(ce, visit); });
    for_each_entry<zend_function>(EG(function_table), EG(persistent_functions_count),
                                  [&](const zend_function* function) { visit_literals(function, visit); });
}

const zend_refcounted* session_reference() {
    const zval* value =
        EG(active) != 0 ? zend_hash_str_find_ind(&EG(symbol_table), ZEND_STRL("_SESSION")) : nullptr;
    return value != nullptr && Z_ISREF_P(value) ? Z_COUNTED_P(value) : nullptr;
}

}  // namespace gcignore

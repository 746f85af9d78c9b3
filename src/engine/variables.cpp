#include "gcignore/engine/variables.h"

#include "gcignore/engine/children.h"

namespace gcignore {
namespace {

using Visit = std::function<void(const zval*)>;

// session_unset() empties $_SESSION with zend_hash_clean, which leaves freed values in place until it ends.
void visit_globals(const Visit& visit) {
    const HashTable* globals = &EG(symbol_table);
    for (uint32_t position = 0; position < globals->nNumUsed; ++position) {
        const zval* value = value_at(globals, position);
        if (Z_REFCOUNTED_P(value)) {
            const zend_string* name = globals->arData[position].key;
            if (name == nullptr || view(name) != "_SESSION") {
                visit(value);
            }
        }
    }
}

template <typename Entry, typename VisitEntry>
void for_each_entry(const HashTable* table, uint32_t first, VisitEntry visit) {
    for (uint32_t position = first; position < table->nNumUsed; ++position) {
        const zval* entry = value_at(table, position);
        if (Z_TYPE_P(entry) == IS_PTR) {
            visit(static_cast<Entry*>(Z_PTR_P(entry)));
        }
    }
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
    if (ce->type != ZEND_USER_CLASS || (ce->ce_flags & ZEND_ACC_LINKED) == 0) {
        return;
    }
    if (ce->default_static_members_count > 0 && ZEND_MAP_PTR(ce->static_members_table)) {
        // An inherited property is INDIRECT here, which no visitor follows.
        auto* first = static_cast<zval*>(CE_STATIC_MEMBERS(ce));
        for (const zval& value : Slots{first, first != nullptr ? ce->default_static_members_count : 0}) {
            visit(&value);
        }
    }
    if ((ce->ce_flags & ZEND_HAS_STATIC_IN_METHODS) != 0) {
        for_each_entry<zend_function>(&ce->function_table, 0, [&](zend_function* method) {
            if (method->common.scope == ce) {
                visit_static_variables(method, visit);
            }
        });
    }
}

void visit_object(zend_object* object, const Visit& visit) {
    zval value;
    ZVAL_OBJ(&value, object);
    visit(&value);
}

void visit_frame(zend_execute_data* frame, const Visit& visit) {
    const uint32_t info = ZEND_CALL_INFO(frame);
    if (frame->func == nullptr || !ZEND_USER_CODE(frame->func->type)) {
        return;
    }
    // zend_generator_close frees the variables of a frame that may still be the current one.
    if ((info & ZEND_CALL_GENERATOR) != 0 &&
        reinterpret_cast<zend_generator*>(frame->return_value)->execute_data != frame) {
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

}  // namespace

void for_each_variable(const Visit& visit) {
    visit_globals(visit);
    for (zend_execute_data* frame = EG(current_execute_data); frame != nullptr;
         frame = frame->prev_execute_data) {
        visit_frame(frame, visit);
    }
    for_each_entry<zend_class_entry>(EG(class_table), 0,
                                     [&](zend_class_entry* ce) { visit_class(ce, visit); });
    for_each_entry<zend_function>(EG(function_table), EG(persistent_functions_count),
                                  [&](zend_function* function) { visit_static_variables(function, visit); });
}

}  // namespace gcignore

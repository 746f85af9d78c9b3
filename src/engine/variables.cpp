#include "gcignore/engine/variables.h"

#include "gcignore/engine/children.h"

namespace gcignore {
namespace {

using Visit = std::function<void(const zval*)>;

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

bool rebinds_variable(const zend_op& opline) {
#ifdef ZEND_BIND_INIT_STATIC_OR_JMP
    if (opline.opcode == ZEND_BIND_INIT_STATIC_OR_JMP) {
        return true;
    }
#endif
    return opline.opcode == ZEND_FE_FETCH_RW || opline.opcode == ZEND_BIND_STATIC;
}

// These release a variable's reference before they overwrite it. If that starts a collection, which frees
// the reference's other holder, the variable dangles.
bool is_rebinding(const zend_execute_data* frame) {
    const zend_function* function = frame->func;
    if (!ZEND_USER_CODE(function->type)) {
        const zend_string* name = function->common.function_name;
        return function->common.scope == nullptr && name != nullptr && view(name) == "extract";
    }
    const size_t position = position_in(frame);
    return position < function->op_array.last && rebinds_variable(function->op_array.opcodes[position]);
}

// zend_generator_close frees the variables and the closure of a frame that may still be the current one.
bool is_closed(const zend_execute_data* frame) {
    return (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0 &&
           reinterpret_cast<zend_generator*>(frame->return_value)->execute_data != frame;
}

template <typename VisitFrame>
void for_each_frame(zend_execute_data* top, VisitFrame visit) {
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

void visit_literals(const zend_function* function, const Visit& visit) {
    if (function->type == ZEND_USER_FUNCTION) {
        for (const zval& value : Slots{function->op_array.literals, function->op_array.last_literal}) {
            visit(&value);
        }
    }
}

void visit_constants(const zend_class_entry* ce, const Visit& visit) {
    if (ce->type != ZEND_USER_CLASS || (ce->ce_flags & ZEND_ACC_LINKED) == 0) {
        return;
    }
    for (const zval& value : Slots{ce->default_properties_table, ce->default_properties_count}) {
        visit(&value);
    }
    for_each_entry<zend_class_constant>(&ce->constants_table, 0,
                                        [&](const zend_class_constant* entry) { visit(&entry->value); });
    for_each_entry<zend_function>(&ce->function_table, 0, [&](const zend_function* method) {
        if (method->common.scope == ce) {
            visit_literals(method, visit);
        }
    });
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
    for_each_entry<zend_class_entry>(EG(class_table), 0,
                                     [&](zend_class_entry* ce) { visit_class(ce, visit); });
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
    for_each_entry<zend_class_entry>(EG(class_table), 0,
                                     [&](const zend_class_entry* ce) { visit_constants(ce, visit); });
    for_each_entry<zend_function>(EG(function_table), EG(persistent_functions_count),
                                  [&](const zend_function* function) { visit_literals(function, visit); });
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

const zend_refcounted* session_reference() {
    const zval* value =
        EG(active) != 0 ? zend_hash_str_find_ind(&EG(symbol_table), ZEND_STRL("_SESSION")) : nullptr;
    return value != nullptr && Z_ISREF_P(value) ? Z_COUNTED_P(value) : nullptr;
}

}  // namespace gcignore

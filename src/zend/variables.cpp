#include "gcignore/zend/variables.h"

#include "gcignore/zend/frames.h"
#include "gcignore/zend/values.h"

#include <ext/standard/basic_functions.h>

namespace gcignore {
namespace {

using Kind = Variable::Kind;
using VisitValue = std::function<void(const zval*)>;

// zend_shutdown_executor_values clears this before it takes the tables apart. Preloading calls it early.
bool tables_are_whole() {
    return EG(active) != 0;
}

const zval* slot_at(const HashTable* table, uint32_t position) {
    return table != nullptr && position < table->nNumUsed ? value_at(table, position) : nullptr;
}

const zval* slot_at(Slots slots, uint32_t position) {
    return position < static_cast<uint32_t>(slots.count) ? slots.first + position : nullptr;
}

template <typename Entry>
Entry* entry_at(const HashTable* table, uint32_t position) {
    const zval* entry = slot_at(table, position);
    return entry != nullptr && Z_TYPE_P(entry) == IS_PTR ? static_cast<Entry*>(Z_PTR_P(entry)) : nullptr;
}

template <typename Entry, typename Visit>
void for_each_entry(const HashTable* table, uint32_t first, Visit visit) {
    for (uint32_t position = first; position < table->nNumUsed; ++position) {
        if (auto* entry = entry_at<Entry>(table, position)) {
            visit(entry, position);
        }
    }
}

bool is_linked_user_class(const zend_class_entry* ce) {
    return ce != nullptr && ce->type == ZEND_USER_CLASS && (ce->ce_flags & ZEND_ACC_LINKED) != 0;
}

template <typename Visit>
void for_each_user_class(Visit visit) {
    for_each_entry<zend_class_entry>(EG(class_table), 0, [&](zend_class_entry* ce, uint32_t position) {
        if (is_linked_user_class(ce)) {
            visit(ce, position);
        }
    });
}

template <typename Visit>
void for_each_own_method(const zend_class_entry* ce, Visit visit) {
    for_each_entry<zend_function>(&ce->function_table, 0, [&](zend_function* method, uint32_t position) {
        if (method->common.scope == ce) {
            visit(method, position);
        }
    });
}

const HashTable* static_variables_of(zend_function* function) {
    if (function == nullptr || function->type != ZEND_USER_FUNCTION ||
        !ZEND_MAP_PTR(function->op_array.static_variables_ptr)) {
        return nullptr;
    }
    return static_cast<HashTable*>(ZEND_MAP_PTR_GET(function->op_array.static_variables_ptr));
}

// Some of the engine's counts are signed before 8.6, and unsigned from then on.
template <typename Count>
Slots slots_from(zval* first, Count count) {
    return {first, first != nullptr ? static_cast<int>(count) : 0};
}

// An inherited property is INDIRECT here, and is read in the class that declares it.
Slots static_properties_of(zend_class_entry* ce) {
    if (ce->default_static_members_count == 0 || !ZEND_MAP_PTR(ce->static_members_table)) {
        return {};
    }
    return slots_from(static_cast<zval*>(CE_STATIC_MEMBERS(ce)), ce->default_static_members_count);
}

Slots compiled_variables_of(zend_execute_data* frame) {
    return {ZEND_CALL_VAR_NUM(frame, 0), frame->func->op_array.last_var};
}

struct Visitor {
    const VisitVariable& visit;
    Holding holding;

    void operator()(const zval* value, const Variable& place) const {
        if (value != nullptr && (holding == Holding::Container ? leads_on(value) : Z_REFCOUNTED_P(value))) {
            visit(value, place);
        }
    }
};

void visit_slots(Slots slots, Variable place, const Visitor& visit) {
    for (int index = 0; index < slots.count; ++index) {
        visit(slots.first + index, place);
        ++place.index;
    }
}

void visit_table(const HashTable* table, Variable place, const Visitor& visit) {
    for (; table != nullptr && place.index < table->nNumUsed; ++place.index) {
        visit(value_at(table, place.index), place);
    }
}

void visit_object(zend_object* object, const Variable& place, const Visitor& visit) {
    if (object != nullptr) {
        zval value;
        ZVAL_OBJ(&value, object);
        visit(&value, place);
    }
}

// The handler in force lies just above those that it has replaced.
const zval* handler_at(const zend_stack& replaced, const zval& current, uint32_t depth) {
    const auto top = static_cast<uint32_t>(replaced.top);
    return depth < top ? static_cast<zval*>(replaced.elements) + depth : depth == top ? &current : nullptr;
}

// php_request_shutdown ends the output layer, and next frees the shutdown functions with zend_hash_destroy,
// which leaves freed entries in place.
bool callbacks_are_whole() {
    return (OG(flags) & PHP_OUTPUT_ACTIVATED) != 0;
}

const php_shutdown_function_entry* shutdown_function_at(uint32_t position) {
    return entry_at<php_shutdown_function_entry>(BG(user_shutdown_function_names), position);
}

Slots arguments_of(const php_shutdown_function_entry* entry) {
#if PHP_VERSION_ID >= 80500
    return {entry->params, static_cast<int>(entry->param_count)};
#else
    return {entry->fci.params, static_cast<int>(entry->fci.param_count)};
#endif
}

// From 8.5 only the objects of the callable are kept.
const zval* callable_of([[maybe_unused]] const php_shutdown_function_entry* entry) {
#if PHP_VERSION_ID >= 80500
    return nullptr;
#else
    return &entry->fci.function_name;
#endif
}

#if PHP_VERSION_ID >= 80500
void visit_bound_objects(const zend_fcall_info_cache& callable, Variable place, const Visitor& visit) {
    place.index = Variable::kBoundObject;
    visit_object(callable.object, place, visit);
    visit_object(callable.closure, place, visit);
}
#endif

void visit_shutdown_function(const php_shutdown_function_entry* entry, uint32_t position,
                             const Visitor& visit) {
    Variable place{Kind::ShutdownFunction, Variable::kNoClass, position};
    visit(callable_of(entry), place);
    place.index = 1;
    visit_slots(arguments_of(entry), place, visit);
#if PHP_VERSION_ID >= 80500
    visit_bound_objects(entry->fci_cache, place, visit);
#endif
}

const php_output_handler* user_output_handler_at(uint32_t depth) {
    if (depth >= static_cast<uint32_t>(OG(handlers).top)) {
        return nullptr;
    }
    const php_output_handler* handler = static_cast<php_output_handler**>(OG(handlers).elements)[depth];
    return (handler->flags & PHP_OUTPUT_HANDLER_USER) != 0 ? handler : nullptr;
}

// From 8.6 only the objects of the callable are kept.
const zval* callable_of([[maybe_unused]] const php_output_handler* handler) {
#if PHP_VERSION_ID >= 80600
    return nullptr;
#else
    return handler != nullptr ? &handler->func.user->zoh : nullptr;
#endif
}

const zval* callback_at(const Variable& variable) {
    if (!callbacks_are_whole()) {
        return nullptr;
    }
    if (variable.kind == Kind::ErrorHandler) {
        return handler_at(EG(user_error_handlers), EG(user_error_handler), variable.function);
    }
    if (variable.kind == Kind::ExceptionHandler) {
        return handler_at(EG(user_exception_handlers), EG(user_exception_handler), variable.function);
    }
    if (variable.kind == Kind::OutputHandler) {
        return callable_of(user_output_handler_at(variable.function));
    }
    const php_shutdown_function_entry* entry = shutdown_function_at(variable.function);
    if (entry == nullptr) {
        return nullptr;
    }
    return variable.index == 0 ? callable_of(entry) : slot_at(arguments_of(entry), variable.index - 1);
}

const zval* local_at(const Variable& variable) {
    const zval* value = nullptr;
    for_each_readable_frame([&](zend_execute_data* frame) {
        if (frame == variable.frame) {
            value = has_symbol_table(frame) ? slot_at(frame->symbol_table, variable.index)
                                            : slot_at(compiled_variables_of(frame), variable.index);
        }
        return frame != variable.frame;
    });
    return value;
}

const zval* loop_at(const Variable& variable) {
    const zval* value = nullptr;
    for_each_readable_frame([&](zend_execute_data* frame) {
        if (frame == variable.frame) {
            for_each_loop_value(frame, [&](const zval* slot, uint32_t index) {
                value = index == variable.index ? slot : value;
            });
        }
        return frame != variable.frame;
    });
    return value;
}

const zval* static_at(const Variable& variable) {
    const HashTable* functions = EG(function_table);
    if (variable.scope != Variable::kNoClass) {
        auto* ce = entry_at<zend_class_entry>(EG(class_table), variable.scope);
        if (!is_linked_user_class(ce)) {
            return nullptr;
        }
        if (variable.kind == Kind::StaticProperty) {
            return slot_at(static_properties_of(ce), variable.index);
        }
        functions = &ce->function_table;
    }
    return slot_at(static_variables_of(entry_at<zend_function>(functions, variable.function)),
                   variable.index);
}

// A function is in its table while it is still being compiled.
void visit_literals(const zend_function* function, const VisitValue& visit) {
    if (function->type == ZEND_USER_FUNCTION && (function->op_array.fn_flags & ZEND_ACC_DONE_PASS_TWO) != 0) {
        for (const zval& value : slots_from(function->op_array.literals, function->op_array.last_literal)) {
            visit(&value);
        }
    }
}

void visit_constants(const zend_class_entry* ce, const VisitValue& visit) {
    for (const zval& value : Slots{ce->default_properties_table, ce->default_properties_count}) {
        visit(&value);
    }
    for_each_entry<zend_class_constant>(
        &ce->constants_table, 0,
        [&](const zend_class_constant* entry, uint32_t /*position*/) { visit(&entry->value); });
    for_each_own_method(
        ce, [&](const zend_function* method, uint32_t /*position*/) { visit_literals(method, visit); });
}

}  // namespace

void for_each_global(const VisitVariable& visit, Holding holding) {
    if (tables_are_whole()) {
        visit_table(&EG(symbol_table), {Kind::Global}, {visit, holding});
    }
}

void for_each_static(const VisitVariable& visit_variable, Holding holding) {
    const Visitor visit{visit_variable, holding};
    if (!tables_are_whole()) {
        return;
    }
    const auto visit_function = [&](uint32_t scope) {
        return [&visit, scope](zend_function* function, uint32_t position) {
            visit_table(static_variables_of(function), {Kind::StaticVariable, scope, position}, visit);
        };
    };
    for_each_user_class([&](zend_class_entry* ce, uint32_t scope) {
        visit_slots(static_properties_of(ce), {Kind::StaticProperty, scope}, visit);
        if ((ce->ce_flags & ZEND_HAS_STATIC_IN_METHODS) != 0) {
            for_each_own_method(ce, visit_function(scope));
        }
    });
    for_each_entry<zend_function>(EG(function_table), EG(persistent_functions_count),
                                  visit_function(Variable::kNoClass));
}

void for_each_callback(const VisitVariable& visit_variable, Holding holding) {
    if (!tables_are_whole() || !callbacks_are_whole()) {
        return;
    }
    const Visitor visit{visit_variable, holding};
    const auto visit_stack = [&](Kind kind, int count) {
        for (Variable place{kind}; place.function < static_cast<uint32_t>(count); ++place.function) {
            visit(callback_at(place), place);
        }
    };
    visit_stack(Kind::ErrorHandler, EG(user_error_handlers).top + 1);
    visit_stack(Kind::ExceptionHandler, EG(user_exception_handlers).top + 1);
    visit_stack(Kind::OutputHandler, OG(handlers).top);
#if PHP_VERSION_ID >= 80600
    for (uint32_t depth = 0; depth < static_cast<uint32_t>(OG(handlers).top); ++depth) {
        if (const php_output_handler* handler = user_output_handler_at(depth)) {
            visit_bound_objects(*handler->func.user_fcc, {Kind::OutputHandler, Variable::kNoClass, depth},
                                visit);
        }
    }
#endif
    if (const HashTable* functions = BG(user_shutdown_function_names)) {
        for_each_entry<php_shutdown_function_entry>(functions, 0, [&](const auto* entry, uint32_t position) {
            visit_shutdown_function(entry, position, visit);
        });
    }
}

void for_each_local(const VisitVariable& visit_variable, Holding holding) {
    const Visitor visit{visit_variable, holding};
    for_each_readable_frame([&](zend_execute_data* frame) {
        if (!tables_are_whole()) {
            return false;
        }
        if ((ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS) != 0) {
            visit_object(Z_OBJ(frame->This), {Kind::Callee, Variable::kNoClass, 0, 0, frame}, visit);
        }
        if ((ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) != 0) {
            visit_object(ZEND_CLOSURE_OBJECT(frame->func), {Kind::Callee, Variable::kNoClass, 0, 1, frame},
                         visit);
        }
        const Variable place{Kind::Local, Variable::kNoClass, 0, 0, frame};
        if (!has_symbol_table(frame)) {
            visit_slots(compiled_variables_of(frame), place, visit);
        } else if (frame->symbol_table != &EG(symbol_table)) {
            visit_table(frame->symbol_table, place, visit);
        }
        return true;
    });
}

void for_each_loop(const VisitVariable& visit) {
    for_each_readable_frame([&](zend_execute_data* frame) {
        for_each_loop_value(frame, [&](const zval* value, uint32_t index) {
            if (Z_TYPE_INFO_P(value) == IS_ARRAY_EX) {
                visit(value, {Kind::Loop, Variable::kNoClass, 0, index, frame});
            }
        });
        return tables_are_whole();
    });
}

const zval* value_of(const Variable& variable) {
    if (!tables_are_whole()) {
        return nullptr;
    }
    switch (variable.kind) {
        case Kind::Global:
            return slot_at(&EG(symbol_table), variable.index);
        case Kind::StaticProperty:
        case Kind::StaticVariable:
            return static_at(variable);
        case Kind::Local:
            return local_at(variable);
        case Kind::Loop:
            return loop_at(variable);
        case Kind::Callee:
            return nullptr;
        default:
            return callback_at(variable);
    }
}

void for_each_constant(const VisitValue& visit) {
    if (!tables_are_whole()) {
        return;
    }
    for_each_entry<zend_constant>(
        EG(zend_constants), EG(persistent_constants_count),
        [&](const zend_constant* constant, uint32_t /*position*/) { visit(&constant->value); });
    for_each_user_class(
        [&](const zend_class_entry* ce, uint32_t /*position*/) { visit_constants(ce, visit); });
    for_each_entry<zend_function>(
        EG(function_table), EG(persistent_functions_count),
        [&](const zend_function* function, uint32_t /*position*/) { visit_literals(function, visit); });
}

const zend_refcounted* session_reference() {
    const zval* value =
        tables_are_whole() ? zend_hash_str_find_ind(&EG(symbol_table), ZEND_STRL("_SESSION")) : nullptr;
    return value != nullptr && Z_ISREF_P(value) ? Z_COUNTED_P(value) : nullptr;
}

}  // namespace gcignore

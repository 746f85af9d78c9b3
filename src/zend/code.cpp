#include "gcignore/zend/code.h"

#include <algorithm>

#include "gcignore/zend/frames.h"
#include "gcignore/zend/sizes.h"

namespace gcignore {
namespace {

// An alias of a class is no IS_PTR, and so is left out.
template <typename Entry, typename Visit>
void for_each_pointer(const HashTable* table, uint32_t first, const Visit& visit) {
    for_each_element(table, first, table->nNumUsed, [&](uint32_t /*position*/, const zval* entry) {
        if (Z_TYPE_P(entry) == IS_PTR) {
            visit(static_cast<const Entry*>(Z_PTR_P(entry)));
        }
    });
}

// An error handler, or the error at memory_limit, can come while a class or a function is half compiled.
bool is_compiled(const zend_function* function) {
    return ZEND_USER_CODE(function->type) && (function->op_array.fn_flags & ZEND_ACC_DONE_PASS_TWO) != 0;
}

template <typename VisitClass, typename VisitFunction>
void for_each_declaration(const VisitClass& visit_class, const VisitFunction& visit_function) {
    if (EG(active) == 0) {
        return;
    }
    for_each_pointer<zend_class_entry>(EG(class_table), 0, [&](const zend_class_entry* ce) {
        if (ce->type == ZEND_USER_CLASS && (ce->ce_flags & ZEND_ACC_LINKED) != 0) {
            visit_class(ce);
        }
    });
    for_each_pointer<zend_function>(EG(function_table), EG(persistent_functions_count), visit_function);
}

template <typename Visit>
void for_each_closure_in(const zend_op_array& code, const Visit& visit) {
    for (uint32_t index = 0; index < code.num_dynamic_func_defs; ++index) {
        visit(reinterpret_cast<const zend_function*>(code.dynamic_func_defs[index]));
    }
}

size_t size_unless_interned(const zend_string* text) {
    return text != nullptr && !ZSTR_IS_INTERNED(text) ? rounded(_ZSTR_STRUCT_SIZE(ZSTR_LEN(text))) : 0;
}

// Opcache gives the functions that it holds no reference count. The methods of a trait share one.
size_t size_of_function(const zend_function* function) {
    const zend_op_array& code = function->op_array;
    if (!is_compiled(function) || code.refcount == nullptr || (code.fn_flags & ZEND_ACC_TRAIT_CLONE) != 0) {
        return 0;
    }
    size_t bytes =
        rounded(code.last * sizeof(zend_op) + static_cast<size_t>(code.last_literal) * sizeof(zval)) +
        rounded(static_cast<size_t>(code.last_var) * sizeof(zend_string*)) +
        rounded((code.num_args + 1) * sizeof(zend_arg_info)) +
        rounded(static_cast<size_t>(code.last_live_range) * sizeof(zend_live_range)) +
        rounded(sizeof(*code.refcount)) + size_unless_interned(code.doc_comment);
    // Each eval() makes a file name of its own.
    bytes += size_unless_interned(code.filename) / std::max(GC_REFCOUNT(code.filename), 1U);
    for_each_closure_in(code, [&](const zend_function* closure) { bytes += size_of_function(closure); });
    return bytes;
}

size_t size_of_class(const zend_class_entry* ce) {
    if ((ce->ce_flags & ZEND_ACC_IMMUTABLE) != 0) {
        return 0;
    }
#if PHP_VERSION_ID >= 80400
    size_t bytes = size_unless_interned(ce->doc_comment);
#else
    size_t bytes = size_unless_interned(ce->info.user.doc_comment);
#endif
    bytes += rounded(static_cast<size_t>(ce->default_properties_count) * sizeof(zval));
    for_each_pointer<zend_class_constant>(&ce->constants_table, 0, [&](const zend_class_constant* constant) {
        bytes += constant->ce == ce ? size_unless_interned(constant->doc_comment) : 0;
    });
    for (const HashTable* table : {&ce->function_table, &ce->properties_info, &ce->constants_table}) {
        bytes += size_of(table) - sizeof(HashTable);
    }
    for_each_pointer<zend_function>(&ce->function_table, 0, [&](const zend_function* method) {
        bytes += method->common.scope == ce ? size_of_function(method) : 0;
    });
    for_each_pointer<zend_property_info>(&ce->properties_info, 0, [&](const zend_property_info* property) {
        bytes += property->ce == ce ? size_unless_interned(property->doc_comment) : 0;
    });
    return bytes;
}

}  // namespace

// The arena has the structures of classes and functions, and their run-time caches. It never shrinks.
size_t size_of_code() {
    size_t bytes = 0;
    for (const zend_arena* arena = CG(arena); arena != nullptr; arena = arena->prev) {
        bytes += rounded(static_cast<size_t>(arena->end - reinterpret_cast<const char*>(arena)));
    }
    for_each_declaration([&](const zend_class_entry* ce) { bytes += size_of_class(ce); },
                         [&](const zend_function* function) { bytes += size_of_function(function); });
    for_each_value(&CG(interned_strings), [&](const zval* text) {
        bytes += Z_TYPE_P(text) == IS_STRING ? size_of(Z_STR_P(text)) : 0;
    });
    for_each_element(
        &EG(included_files), 0, EG(included_files).nNumUsed, [&](uint32_t position, const zval* entry) {
            const zend_string* path = Z_ISUNDEF_P(entry) ? nullptr : key_at(&EG(included_files), position);
            bytes += size_unless_interned(path);
        });
    return bytes + size_of(&CG(interned_strings)) + size_of(&EG(included_files));
}

bool Literals::learn_declarations(Deadline& deadline) {
    bool goes_on = true;
    for_each_declaration(
        [&](const zend_class_entry* ce) {
            if (goes_on && !lasting_.contains(ce)) {
                learn(ce);
                goes_on = !deadline.passed_now();
            }
        },
        [&](const zend_function* function) {
            if (goes_on && is_compiled(function) && !lasting_.contains(function->op_array.opcodes)) {
                learn(function, lasting_);
                goes_on = !deadline.passed_now();
            }
        });
    return goes_on;
}

void Literals::learn_variables(const zend_op_array& file) {
    std::for_each_n(file.vars, file.last_var, [this](const zend_string* name) {
        if (ZSTR_IS_INTERNED(name)) {
            lasting_.insert(name);
        }
    });
}

void Literals::learn() {
    passing_ = {};
    Deadline never(kForever);
    learn_declarations(never);
    for_each_readable_frame([this](const zend_execute_data* frame) {
        if (!may_be_freeing_code(frame)) {
            learn(frame->func, passing_);
        }
        return true;
    });
}

void Literals::learn(const zend_function* function, PointerMap& known) {
    const zend_op_array& code = function->op_array;
    if (!is_compiled(function) || lasting_.contains(code.opcodes) || !known.insert(code.opcodes).second) {
        return;
    }
    for (const zval& literal : Slots{code.literals, static_cast<int>(code.last_literal)}) {
        learn(&literal, known);
    }
    for_each_closure_in(code, [&](const zend_function* closure) { learn(closure, known); });
}

void Literals::learn(const zend_class_entry* ce) {
    if (!lasting_.insert(ce).second) {
        return;
    }
    learn(ce->name, lasting_);
    for (const Slots& defaults :
         {Slots{ce->default_properties_table, static_cast<int>(ce->default_properties_count)},
          Slots{ce->default_static_members_table, static_cast<int>(ce->default_static_members_count)}}) {
        for (const zval& value : defaults) {
            learn(&value, lasting_);
        }
    }
    for_each_pointer<zend_class_constant>(
        &ce->constants_table, 0,
        [this](const zend_class_constant* constant) { learn(&constant->value, lasting_); });
    for_each_pointer<zend_function>(&ce->function_table, 0,
                                    [this](const zend_function* method) { learn(method, lasting_); });
}

// The compiler interns a string that stands alone. Any other was worked out from constants at run time.
void Literals::learn(const zval* value, PointerMap& known, int depth) {
    constexpr int kDeepest = 8;
    if (Z_TYPE_P(value) == IS_STRING && (depth > 0 || ZSTR_IS_INTERNED(Z_STR_P(value)))) {
        learn(Z_STR_P(value), known);
    } else if (Z_TYPE_P(value) == IS_ARRAY && depth < kDeepest) {
        const HashTable* array = Z_ARR_P(value);
        for_each_element(array, 0, array->nNumUsed, [&](uint32_t position, const zval* element) {
            if (!Z_ISUNDEF_P(element)) {
                learn(key_at(array, position), known);
                learn(element, known, depth + 1);
            }
        });
    }
}

void Literals::learn(const zend_string* text, PointerMap& known) {
    if (text != nullptr) {
        (ZSTR_IS_INTERNED(text) ? lasting_ : known).insert(text);
    }
}

}  // namespace gcignore

#include "gcignore/analysis/names.h"

#include "gcignore/zend/text.h"

extern "C" {
#include <ext/spl/spl_array.h>
}

namespace gcignore {
namespace {

constexpr size_t kLongestKey = 120;

// A private or protected property's key has its class or "*" in front. The engine raises a notice for a key
// that only looks like one, so this is for the names that the compiler has made.
std::string name_of_declared(const zend_string* key) {
    const char* scope = nullptr;
    const char* name = nullptr;
    size_t length = 0;
    zend_unmangle_property_name_ex(key, &scope, &name, &length);
    return printable({name, length});
}

// Null unless the variable lies in one.
const HashTable* symbol_table_of(const Variable& variable) {
    if (variable.kind == Variable::Kind::Global) {
        return &EG(symbol_table);
    }
    const bool has_table = variable.kind == Variable::Kind::Local && has_symbol_table(variable.frame);
    return has_table ? variable.frame->symbol_table : nullptr;
}

// The entry of a variable that running code spells out is INDIRECT. Others may come from extract() or
// `$$name`.
bool may_show_variable(const Literals& literals, const HashTable* table, uint32_t position) {
    const zend_string* key = key_at(table, position);
    return key != nullptr &&
           (Z_TYPE_P(element_at(table, position)) == IS_INDIRECT || literals.has_variable(key));
}

std::string variable_in(const Literals& literals, const HashTable* table, uint32_t position) {
    return "$" +
           (may_show_variable(literals, table, position) ? printable(view(key_at(table, position))) : "*");
}

bool is_anonymous(const zend_function* function) {
    return ZEND_USER_CODE(function->type) &&
           (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}

std::string name_of_function(const zend_function* function) {
    if (is_anonymous(function)) {
        return "{closure:" + printable(view(function->op_array.filename)) + ":" +
               std::to_string(function->op_array.line_start) + "}";
    }
    if (function->common.function_name == nullptr) {
        return printable(view(function->op_array.filename));
    }
    const zend_class_entry* scope = function->common.scope;
    // zend_create_closure_from_callable gives the closure of a magic call whatever name the caller has asked
    // for.
    const bool is_magic = function->type == ZEND_INTERNAL_FUNCTION &&
                          function->internal_function.module == nullptr && scope != nullptr &&
                          (scope->__call != nullptr || scope->__callstatic != nullptr);
    return (scope != nullptr ? printable_class(view(scope->name)) + "::" : "") +
           (is_magic ? "__call" : printable(view(function->common.function_name))) + "()";
}

std::string static_property(const zend_class_entry* ce, uint32_t slot) {
    std::string name;
    for_each_value(&ce->properties_info, [&](const zval* entry) {
        const auto* property =
            Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_property_info*>(Z_PTR_P(entry)) : nullptr;
        if (property != nullptr && (property->flags & ZEND_ACC_STATIC) != 0 && property->offset == slot) {
            name = name_of_declared(property->name);
        }
    });
    return printable_class(view(ce->name)) + "::$" + name;
}

std::string name_of_static(const Variable& variable) {
    const auto* ce =
        variable.scope != Variable::kNoClass
            ? static_cast<zend_class_entry*>(Z_PTR_P(element_at(EG(class_table), variable.scope)))
            : nullptr;
    if (ce != nullptr && variable.kind == Variable::Kind::StaticProperty) {
        return static_property(ce, variable.index);
    }
    const HashTable* functions = ce != nullptr ? &ce->function_table : EG(function_table);
    const auto* function = static_cast<zend_function*>(Z_PTR_P(element_at(functions, variable.function)));
    const auto* statics = static_cast<HashTable*>(ZEND_MAP_PTR_GET(function->op_array.static_variables_ptr));
    return name_of_function(function) + "::$" + printable(view(key_at(statics, variable.index)));
}

std::string name_of_local(const Literals& literals, const Variable& variable) {
    const zend_function* function = variable.frame->func;
    const HashTable* table = symbol_table_of(variable);
    return name_of_function(function) + "::" +
           (table != nullptr ? variable_in(literals, table, variable.index)
                             : "$" + printable(view(function->op_array.vars[variable.index])));
}

}  // namespace

Step step_to_declared(const zend_object* object, uint32_t slot) {
    const zend_class_entry* ce = object->ce;
    const zend_property_info* property =
        ce->properties_info_table != nullptr ? ce->properties_info_table[slot] : nullptr;
    return property != nullptr ? Step{Step::Kind::Member, property->name, ce} : Step{Step::Kind::Element};
}

Step step_into_table(const Literals& literals, zend_object* object, const HashTable* table,
                     uint32_t position) {
    const zend_string* key = key_at(table, position);
    if (table != object->properties) {
        const zend_function* function = function_of(object);
        const bool is_variable =
            function != nullptr && key != nullptr &&
            (object->ce == zend_ce_closure || may_show_variable(literals, table, position));
        return is_variable ? Step{Step::Kind::Member, key, nullptr, function}
                           : step_to_element(literals, key);
    }
    const zval* entry = element_at(table, position);
    const zval* declared = object->properties_table;
    if (Z_TYPE_P(entry) == IS_INDIRECT && Z_INDIRECT_P(entry) >= declared &&
        Z_INDIRECT_P(entry) < declared + object->ce->default_properties_count) {
        return step_to_declared(object, static_cast<uint32_t>(Z_INDIRECT_P(entry) - declared));
    }
    const bool may_be_shown = key != nullptr && literals.contains(key) && ZSTR_VAL(key)[0] != '\0';
    return may_be_shown ? Step{Step::Kind::Member, key, object->ce} : Step{Step::Kind::Element};
}

const zend_function* function_of(zend_object* object) {
    if (object->ce == zend_ce_closure) {
        const zend_function* function = zend_get_closure_method_def(object);
        // It is all zeros until zend_create_closure has filled it in.
        return function->common.function_name != nullptr ? function : nullptr;
    }
    if (object->ce != zend_ce_generator) {
        return nullptr;
    }
    const zend_execute_data* frame = reinterpret_cast<zend_generator*>(object)->execute_data;
    return frame != nullptr ? frame->func : nullptr;
}

std::string name_in(const Step& step) {
    return step.ce != nullptr ? name_of_declared(step.name) : printable(view(step.name));
}

std::string name_of_object(zend_object* object) {
    const zend_function* function = object->ce == zend_ce_closure ? function_of(object) : nullptr;
    return function != nullptr && is_anonymous(function) ? name_of_function(function)
                                                         : printable_class(view(object->ce->name));
}

const zend_string* key_of(const Variable& variable) {
    const HashTable* table = symbol_table_of(variable);
    return table != nullptr ? key_at(table, variable.index) : nullptr;
}

std::string name_of_variable(const Literals& literals, const Variable& variable) {
    switch (variable.kind) {
        case Variable::Kind::Global:
            return variable_in(literals, &EG(symbol_table), variable.index);
        case Variable::Kind::ErrorHandler:
            return "(error handlers)";
        case Variable::Kind::ExceptionHandler:
            return "(exception handlers)";
        case Variable::Kind::ShutdownFunction:
            return "(shutdown functions)";
        case Variable::Kind::OutputHandler:
            return "(output handlers)";
        case Variable::Kind::Local:
            return name_of_local(literals, variable);
        case Variable::Kind::Loop:
            return name_of_function(variable.frame->func) + "::(foreach)";
        case Variable::Kind::Callee:
            return name_of_function(variable.frame->func) + (variable.index == 0 ? "::$this" : "");
        default:
            return name_of_static(variable);
    }
}

void append_step(std::string& path, const Step& step) {
    if (step.kind == Step::Kind::Element) {
        path += "[*]";
    } else if (step.kind == Step::Kind::Key) {
        const std::string_view key = view(step.name);
        path += "['" + printable(key.substr(0, kLongestKey)) + (key.size() > kLongestKey ? "...']" : "']");
    } else if (step.kind == Step::Kind::Member) {
        path += path.empty() ? "" : " -> ";
        path += step.ce != nullptr ? printable_class(view(step.ce->name)) : name_of_function(step.function);
        path += "::$" + name_in(step);
    }
}

std::string describe_path(Reader& reader, const Literals& literals, const PathStarts& starts,
                          const AccessPath& path) {
    const Navigator navigator(reader);
    zend_refcounted* value = navigator.behind_reference(starts.value_at(starts.origin_of(path), navigator));
    std::string text;
    if (const std::optional<Variable> variable = starts.variable_of(path); variable && value != nullptr) {
        text = name_of_variable(literals, *variable);
    }
    // The object whose table `value` is.
    zend_object* holder = nullptr;
    for (const uint32_t number : starts.steps_of(path)) {
        if (value == nullptr) {
            break;
        }
        zend_object* object = GC_TYPE(value) == IS_OBJECT ? as_object(value) : nullptr;
        Step step;
        if (object == nullptr) {
            if (number >= as_array(value)->nNumUsed || Z_ISUNDEF_P(element_at(as_array(value), number))) {
                break;
            }
            step = holder != nullptr ? step_into_table(literals, holder, as_array(value), number)
                                     : step_to_element(literals, key_at(as_array(value), number));
        } else if (number < static_cast<uint32_t>(object->ce->default_properties_count)) {
            step = step_to_declared(object, number);
        } else if (number != kTableStep) {
            step = step_to_inside(object);
        }
        zend_object* owner = object != nullptr ? object : holder;
        if (text.empty() && owner != nullptr && step.kind == Step::Kind::Element) {
            text = name_of_object(owner);
        }
        append_step(text, step);
        holder = number == kTableStep ? object : nullptr;
        value = navigator.behind_reference(navigator.step(value, number));
    }
    return text;
}

Step step_to_inside(zend_object* object) {
    if (const zend_function* function = object->ce == zend_ce_closure ? function_of(object) : nullptr) {
        return {Step::Kind::Member, ZSTR_KNOWN(ZEND_STR_THIS), nullptr, function};
    }
    const bool wraps = instanceof_function(object->ce, spl_ce_ArrayObject) ||
                       instanceof_function(object->ce, spl_ce_ArrayIterator);
    return {wraps ? Step::Kind::Through : Step::Kind::Element};
}

}  // namespace gcignore

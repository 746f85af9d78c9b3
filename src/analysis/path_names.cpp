#include "gcignore/analysis/path_names.h"

#include <algorithm>

#include "gcignore/analysis/holdings.h"
#include "gcignore/analysis/paths.h"
#include "gcignore/support/text.h"

namespace gcignore {
namespace {

constexpr size_t kLongestKey = 40;

std::string variable_in(const HashTable* table, uint32_t position) {
    const zend_string* key = key_at(table, position);
    return "$" + (key != nullptr ? printable(view(key)) : std::to_string(position));
}

std::string function_name(const zend_function* function) {
    if (function->common.function_name == nullptr) {
        return printable(view(function->op_array.filename));
    }
    const zend_class_entry* scope = function->common.scope;
    return (scope != nullptr ? printable_class(view(scope->name)) + "::" : "") +
           printable(view(function->common.function_name)) + "()";
}

std::string static_property(const zend_class_entry* ce, uint32_t slot) {
    std::string name;
    for_each_value(&ce->properties_info, [&](const zval* entry) {
        const auto* property =
            Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_property_info*>(Z_PTR_P(entry)) : nullptr;
        if (property != nullptr && (property->flags & ZEND_ACC_STATIC) != 0 && property->offset == slot) {
            name = property_name(property->name);
        }
    });
    return printable_class(view(ce->name)) + "::$" + name;
}

// The variable has just been found, so its positions and its frame are good.
std::string describe_variable(const Variable& variable) {
    if (variable.kind == Variable::Kind::Global) {
        return variable_in(&EG(symbol_table), variable.index);
    }
    if (variable.kind == Variable::Kind::Local) {
        const zend_execute_data* frame = variable.frame;
        const std::string name = (ZEND_CALL_INFO(frame) & ZEND_CALL_HAS_SYMBOL_TABLE) != 0
                                     ? variable_in(frame->symbol_table, variable.index)
                                     : "$" + printable(view(frame->func->op_array.vars[variable.index]));
        return function_name(frame->func) + "::" + name;
    }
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
    return function_name(function) + "::" + variable_in(statics, variable.index);
}

std::string subscript(const HashTable* array, uint32_t position) {
    if (const zend_string* key = key_at(array, position)) {
        return "['" + printable(view(key).substr(0, kLongestKey)) +
               (ZSTR_LEN(key) > kLongestKey ? "...']" : "']");
    }
    const bool is_packed = (HT_FLAGS(array) & HASH_FLAG_PACKED) != 0;
    return "[" + std::to_string(static_cast<zend_long>(is_packed ? position : array->arData[position].h)) +
           "]";
}

}  // namespace

std::vector<BigArray> find_big_arrays(Reader& reader, const Hider& hider, size_t big) {
    ArraySearch search(reader, hider, ArraySearch::Scope::Everything, big);
    Deadline never(kForever);
    search.advance(never);

    const Navigator navigator(reader);
    std::vector<BigArray> arrays;
    std::vector<const HashTable*> pending;
    PointerMap seen;
    for (const FoundArray& found : search.found()) {
        if (const HashTable* array = found.path.follow(navigator);
            array != nullptr && seen.insert(array).second) {
            Holdings holdings(pending, [](const zend_refcounted* /*node*/) {});
            holdings.add_elements(array);
            arrays.push_back({array, std::max(found.weight, holdings.elements()), found.path});
        }
    }
    std::stable_sort(arrays.begin(), arrays.end(), [](const BigArray& one, const BigArray& other) {
        return one.elements > other.elements;
    });
    return arrays;
}

std::string describe_path(Reader& reader, const AccessPath& path) {
    const Navigator navigator(reader);
    std::string text = path.variable ? describe_variable(*path.variable) : "";
    zend_refcounted* value = path.start(navigator);
    bool is_property_table = false;
    for (uint32_t index = 0; index < path.length; ++index) {
        const uint32_t step = path.steps[index];
        if (GC_TYPE(value) == IS_OBJECT) {
            const zend_class_entry* ce = as_object(value)->ce;
            const bool is_declared = step < static_cast<uint32_t>(ce->default_properties_count);
            const zend_property_info* property = is_declared ? ce->properties_info_table[step] : nullptr;
            text += (text.empty() ? "" : " -> ") + printable_class(view(ce->name));
            text += property != nullptr ? "::$" + property_name(property->name) : "";
        } else if (const zend_string* key = key_at(as_array(value), step);
                   is_property_table && key != nullptr) {
            text += "::$" + property_name(key);
        } else {
            text += subscript(as_array(value), step);
        }
        is_property_table = step == kTableStep;
        value = navigator.behind_reference(navigator.step(value, step));
    }
    return text;
}

}  // namespace gcignore

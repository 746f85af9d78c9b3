#include "gcignore/zend/wrapping.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gcignore/zend/values.h"

namespace gcignore {
namespace {

struct Wrapped {
    zif_handler original;
    Around around;
};

// PHP's own functions take about 30. Each built-in subclass with a constructor of its own takes another.
constexpr size_t kMostWrapped = 96;
std::array<Wrapped, kMostWrapped> wrapped;
size_t wrapped_count = 0;

template <size_t Index>
void ZEND_FASTCALL trampoline(zend_execute_data* call, zval* result) {
    wrapped[Index].around(wrapped[Index].original, call, result);
}

template <size_t... Indices>
constexpr std::array<zif_handler, kMostWrapped> make_trampolines(
    std::index_sequence<Indices...> /*indices*/) {
    return {trampoline<Indices>...};
}

constexpr auto kTrampolines = make_trampolines(std::make_index_sequence<kMostWrapped>());

void replace_handler(zend_internal_function* function, Around around) {
    if (function == nullptr || std::count(kTrampolines.begin(), kTrampolines.end(), function->handler) > 0) {
        return;
    }
    size_t index = 0;
    while (index < wrapped_count && wrapped[index].original != function->handler) {
        ++index;
    }
    if (index == kMostWrapped) {
        return;
    }
    wrapped[index] = {function->handler, around};
    wrapped_count = std::max(wrapped_count, index + 1);
    function->handler = kTrampolines[index];
}

// Each subclass has its own copy of an inherited built-in method. Those in opcache's memory are read-only.
void wrap_method(std::string_view class_name, std::string_view method, Around around) {
    const auto* base = static_cast<zend_class_entry*>(
        zend_hash_str_find_ptr(CG(class_table), class_name.data(), class_name.size()));
    for_each_value(CG(class_table), [&](const zval* entry) {
        const auto* ce = Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_class_entry*>(Z_PTR_P(entry)) : nullptr;
        if (base != nullptr && ce != nullptr &&
            (ce->ce_flags & (ZEND_ACC_IMMUTABLE | ZEND_ACC_LINKED)) == ZEND_ACC_LINKED &&
            instanceof_function(ce, base)) {
            replace_handler(find_built_in(&ce->function_table, method), around);
        }
    });
}

}  // namespace

zend_internal_function* find_built_in(const HashTable* table, std::string_view name) {
    auto* function = static_cast<zend_function*>(zend_hash_str_find_ptr(table, name.data(), name.size()));
    return function != nullptr && function->type == ZEND_INTERNAL_FUNCTION ? &function->internal_function
                                                                           : nullptr;
}

void wrap(std::initializer_list<std::string_view> names, Around around) {
    for (const std::string_view name : names) {
        const size_t colons = name.find("::");
        if (colons == std::string_view::npos) {
            replace_handler(find_built_in(CG(function_table), name), around);
        } else {
            wrap_method(name.substr(0, colons), name.substr(colons + 2), around);
        }
    }
}

void forget_wrapped() {
    wrapped_count = 0;
}

}  // namespace gcignore

#include "gcignore/analysis/paths.h"

#include <algorithm>

#include "gcignore/analysis/holdings.h"
#include "gcignore/support/text.h"

namespace gcignore {
namespace {

constexpr size_t kObjectsAtEachEnd = 3;

// Empty if the object holds `target` in some other way.
std::string property_holding(zend_object* object, const zend_refcounted* target) {
    bool found = false;
    std::vector<const HashTable*> pending;
    Holdings holdings(pending, [&](const zend_refcounted* value) { found = found || value == target; });
    for (int slot = 0; slot < object->ce->default_properties_count; ++slot) {
        holdings.add_value(OBJ_PROP_NUM(object, slot));
        if (found) {
            const zend_property_info* property = object->ce->properties_info_table[slot];
            return property != nullptr ? property_name(property->name) : "";
        }
    }
    const HashTable* table = properties_of(object).table;
    for (uint32_t position = 0; table != nullptr && position < table->nNumUsed; ++position) {
        holdings.add_value(element_at(table, position));
        if (found) {
            const zend_string* key = key_at(table, position);
            return key != nullptr ? property_name(key) : "";
        }
    }
    return "";
}

}  // namespace

// A private or protected property's key has its class or "*" between two NUL bytes in front.
std::string property_name(const zend_string* key) {
    const std::string_view name = view(key);
    return printable(name.substr(!name.empty() && name[0] == '\0' ? name.rfind('\0') + 1 : 0));
}

std::string describe_path(const Snapshot& snapshot, const std::vector<NodeId>& path,
                          const std::string& start) {
    const auto is_object = [&](NodeId node) { return snapshot.graph().nodes[node].type != kNone; };
    const auto objects = static_cast<size_t>(std::count_if(path.begin(), path.end(), is_object));
    std::string text = is_object(path.front()) ? "" : start + " -> ";
    size_t number = 0;
    for (size_t index = 0; index < path.size(); ++index) {
        if (!is_object(path[index])) {
            continue;
        }
        ++number;
        if (number > kObjectsAtEachEnd && number + kObjectsAtEachEnd <= objects) {
            text += number == kObjectsAtEachEnd + 1 ? "... -> " : "";
            continue;
        }
        zend_object* object = as_object(snapshot.value_of(path[index]));
        text += printable_class(view(object->ce->name));
        if (index + 1 < path.size()) {
            const std::string property = property_holding(object, snapshot.value_of(path[index + 1]));
            text += (property.empty() ? "" : "::$" + property) + " -> ";
        }
    }
    return text;
}

}  // namespace gcignore

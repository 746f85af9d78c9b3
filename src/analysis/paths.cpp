#include "gcignore/analysis/paths.h"

#include <algorithm>

#include "gcignore/analysis/names.h"
#include "gcignore/zend/text.h"

namespace gcignore {
namespace {

constexpr size_t kObjectsAtEachEnd = 3;

// No member if the object holds `target` in some other way.
Step step_towards(const Literals& literals, zend_object* object, const zend_refcounted* target) {
    bool found = false;
    std::vector<const HashTable*> pending;
    Holdings holdings(pending, [&](const zend_refcounted* value) { found = found || value == target; });
    for (int slot = 0; slot < object->ce->default_properties_count; ++slot) {
        holdings.add_value(OBJ_PROP_NUM(object, slot));
        if (found) {
            return step_to_declared(object, static_cast<uint32_t>(slot));
        }
    }
    const HashTable* table = properties_of(object).table;
    for (uint32_t position = 0; table != nullptr && position < table->nNumUsed; ++position) {
        holdings.add_value(element_at(table, position));
        if (found) {
            return step_into_table(literals, object, table, position);
        }
    }
    return {};
}

}  // namespace

std::string describe_path(const HeapMap& heap, const Literals& literals, const std::vector<NodeId>& path,
                          const std::string& start) {
    const auto is_object = [&](NodeId node) { return heap.graph().nodes[node].type != kNone; };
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
        zend_object* object = as_object(heap.value_of(path[index]));
        text += printable_class(view(object->ce->name));
        if (index + 1 < path.size()) {
            const Step step = step_towards(literals, object, heap.value_of(path[index + 1]));
            text += (step.kind == Step::Kind::Member ? "::$" + name_in(step) : "") + " -> ";
        }
    }
    return text;
}

}  // namespace gcignore

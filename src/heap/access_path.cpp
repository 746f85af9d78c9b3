#include "gcignore/heap/access_path.h"

#include "gcignore/zend/store.h"

namespace gcignore {

zend_refcounted* Navigator::step(zend_refcounted* from, uint32_t number) const {
    from = behind_reference(from);
    if (from == nullptr) {
        return nullptr;
    }
    if (GC_TYPE(from) == IS_ARRAY) {
        return number < as_array(from)->nNumUsed ? value_in(value_at(as_array(from), number)) : nullptr;
    }
    const Children children = reader_.children_of(as_object(from), ReadLevel::Quick);
    if (number == kTableStep) {
        return children.table != nullptr && (GC_FLAGS(children.table) & GC_IMMUTABLE) == 0
                   ? as_counted(children.table)
                   : nullptr;
    }
    // Once an object has a property table, the reader shows its declared properties only through that.
    const auto declared = static_cast<uint32_t>(as_object(from)->ce->default_properties_count);
    if (number < declared) {
        return value_in(OBJ_PROP_NUM(as_object(from), number));
    }
    return number - declared < static_cast<uint32_t>(children.internal.count)
               ? value_in(children.internal.first + (number - declared))
               : nullptr;
}

std::optional<Variable> PathStarts::variable_of(const AccessPath& path) const {
    return holder_of(path) ? std::nullopt : std::optional(variables_[origin_of(path).start & ~kVariable]);
}

std::vector<uint32_t> PathStarts::steps_of(const AccessPath& path) const {
    std::vector<uint32_t> steps;
    if ((path.start & kNested) != 0) {
        steps = steps_of(nested_[path.start & ~kNested].path);
    }
    for (const uint32_t step : {path.step, path.substep}) {
        if (step != AccessPath::kNoStep) {
            steps.push_back(step);
        }
    }
    return steps;
}

AccessPath PathStarts::copy(const PathStarts& other, const AccessPath& path) {
    AccessPath start{path.start};
    if ((path.start & kNested) != 0) {
        start = copy(other, other.nested_[path.start & ~kNested].path);
        make_start_of(start);
    } else if (const std::optional<Variable> variable = other.variable_of(path)) {
        start = of_variable(*variable);
    }
    return {start.start, path.step, path.substep, path.position};
}

zend_refcounted* PathStarts::value_at(const AccessPath& path, const Navigator& navigator) const {
    const uint32_t index = path.start & ~(kVariable | kNested);
    zend_refcounted* value = (path.start & kVariable) != 0 ? navigator.value_in(value_of(variables_[index]))
                             : (path.start & kNested) != 0 ? value_at(nested_[index].path, navigator)
                                                           : as_counted(occupant_of(index));
    for (const uint32_t step : {path.step, path.substep}) {
        value = step != AccessPath::kNoStep ? navigator.step(value, step) : value;
    }
    return path.position != AccessPath::kUnmet ? navigator.behind_reference(value) : value;
}

HashTable* PathStarts::array_at(const AccessPath& path, const Navigator& navigator) const {
    zend_refcounted* value = navigator.behind_reference(value_at(path, navigator));
    return value != nullptr && GC_TYPE(value) == IS_ARRAY ? as_array(value) : nullptr;
}

}  // namespace gcignore

#include "gcignore/heap/pre_mark.h"

#include <utility>

#include "gcignore/support/allocation.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

// The objects in a longer array are seldom hubs, and would use up the whole allowance.
constexpr uint32_t kMostElements = 256;

}  // namespace

void PreMark::run(size_t most_values) {
    for (const uint32_t handle : handles_) {
        alive_.erase(handle);
    }
    handles_.clear();
    if (most_values > 0) {
        // Out of memory, what has been reached so far is still alive.
        static_cast<void>(try_allocating([&] { read(most_values); }));
    }
}

void PreMark::read(size_t most_values) {
    const Navigator navigator(reader_);
    alive_.make_room(object_slots());
    queue_.clear();
    size_t values = 0;
    const auto add = [&](const zval* slot) {
        ++values;
        zend_refcounted* value = navigator.behind_reference(navigator.value_in(slot));
        if (value == nullptr) {
            return;
        }
        if (GC_TYPE(value) == IS_OBJECT) {
            const uint32_t handle = as_object(value)->handle;
            if (!alive_.has_room_for(handle) || alive_.contains(handle)) {
                return;
            }
            handles_.push_back(handle);
            alive_.insert(handle);
        }
        queue_.push_back(value);
    };
    const auto add_array = [&](const HashTable* array) {
        if (array != nullptr && array->nNumUsed <= kMostElements) {
            for_each_value(array, add);
        }
    };
    size_t next = 0;
    const auto spread = [&] {
        for (; next < queue_.size() && values < most_values; ++next) {
            if (GC_TYPE(queue_[next]) == IS_ARRAY) {
                add_array(as_array(queue_[next]));
                continue;
            }
            Children children = reader_.children_of(as_object(queue_[next]), ReadLevel::Quick);
            add_array(std::exchange(children.table, nullptr));
            for_each_value(children, add);
        }
    };
    const VisitVariable add_variable = [&](const zval* slot, const Variable& /*variable*/) { add(slot); };
    for_each_local(add_variable);
    if (EG(symbol_table).nNumUsed <= most_values + kMostElements) {
        for_each_global(add_variable);
    }
    spread();
    // Finding the static variables takes a look at every class.
    if (values + EG(class_table)->nNumUsed <= most_values) {
        for_each_static(add_variable);
        spread();
    }
}

}  // namespace gcignore

#include "gcignore/heap/pre_mark.h"

#include "gcignore/support/allocation.h"

namespace gcignore {
namespace {

// The objects in a longer array are seldom hubs, and would use up the whole allowance.
constexpr uint32_t kMostElements = 256;
// More would save little, and go further past the number of values that was asked for.
constexpr size_t kStartsAtOnce = 8;

}  // namespace

// It leaves the children of an object for later, which makes the walk breadth first.
struct PreMark::Visitor {
    static constexpr bool kMeetsOnce = true;

    PreMark& marks;
    size_t most_values;
    size_t values = 0;

    void meet(const zend_object* object, const AccessPath& /*path*/) {
        ++values;
        if (marks.alive_.has_room_for(object->handle) && !marks.alive_.contains(object->handle)) {
            marks.handles_.push_back(object->handle);
            marks.alive_.insert(object->handle);
        }
    }

    static void finds_loose(const zend_object* /*object*/, uint32_t /*holder*/) {}

    bool enters(zend_refcounted* value, const AccessPath* /*path*/) {
        const bool is_long = GC_TYPE(value) == IS_ARRAY && as_array(value)->nNumUsed > kMostElements;
        return values++ < most_values && !is_long;
    }
};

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
    alive_.make_room(object_slots());
    PathStarts starts;
    Walk walk(reader_, starts);
    walk.begin_slice(true);
    Deadline never(kForever);
    Visitor visitor{*this, most_values};
    size_t next = 0;
    const auto spread = [&] {
        while (walk.advance(visitor, never) && next < handles_.size() && visitor.values < most_values) {
            for (const size_t end = std::min(next + kStartsAtOnce, handles_.size()); next < end; ++next) {
                if (zend_object* object = occupant_of(handles_[next])) {
                    walk.add_children(object, reader_.children_of(object, ReadLevel::Quick));
                }
            }
        }
    };
    const VisitVariable add_variable = [&](const zval* slot, const Variable& /*variable*/) {
        walk.add_loose_value(Z_COUNTED_P(slot));
    };
    for_each_local(add_variable);
    if (EG(symbol_table).nNumUsed <= most_values + kMostElements) {
        for_each_global(add_variable);
    }
    spread();
    // Finding the static variables takes a look at every class.
    if (visitor.values + EG(class_table)->nNumUsed <= most_values) {
        for_each_static(add_variable);
        spread();
    }
}

}  // namespace gcignore

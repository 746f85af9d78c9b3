#include "gcignore/engine/freezing.h"

#include "gcignore/core/allocation.h"
#include "gcignore/engine/hiding.h"
#include "gcignore/engine/store.h"

namespace gcignore {
namespace {

// Remembers its answers, so that a long list of classes costs no more per object than a short one.
class ClassFilter {
public:
    explicit ClassFilter(Classes classes) : classes_(classes) {}

    bool admits(const zend_class_entry* ce) {
        if (classes_.count == 0) {
            return true;
        }
        Answer& answer = answers_[reinterpret_cast<uintptr_t>(ce) / 16 % answers_.size()];
        if (answer.ce != ce) {
            const auto covers = [ce](const zend_class_entry* given) {
                return instanceof_function(ce, given);
            };
            answer = {ce, std::any_of(classes_.first, classes_.first + classes_.count, covers)};
        }
        return answer.admitted;
    }

private:
    struct Answer {
        const zend_class_entry* ce;
        bool admitted;
    };

    Classes classes_;
    std::array<Answer, 251> answers_{};
};

// The running collection is about to free it.
bool is_condemned(const zend_object* object) {
    return state().collecting && is_buffered(object) && colour_of(object) == Colour::Black;
}

// Objects of trusted extensions are left visible, since only visible ones are counted.
template <typename Visit>
Census visit_visible(Visit visit) {
    Census census;
    Bitset& known = state().known_hidden;
    if (!try_allocating([&] { known.make_room(object_slots()); })) {
        return census;
    }
    const size_t slots = for_each_object_except(known, [&](zend_object* object) {
        ++census.work;
        if (hidden_table_of(object) != nullptr) {
            if (hiding_of(object) != Hiding::Visible) {
                known.insert(object->handle);
            }
        } else if (object->handlers != &std_object_handlers && admit(object).foreign) {
            ++census.foreign_objects[zend_string_hash_val(object->ce->name) % census.foreign_objects.size()];
        } else {
            visit(object, census);
        }
    });
    census.work += (slots - census.work) / 8;
    return census;
}

}  // namespace

size_t freeze(Classes classes) {
    State& current = state();
    const bool unbuffers = !current.collecting && can_unbuffer_many();
    ClassFilter filter(classes);
    size_t count = 0;
    for_each_object([&](zend_object* object) {
        if (hiding_of(object) < Hiding::Frozen && filter.admits(object->ce) && !is_condemned(object) &&
            hide(object, Hiding::Frozen)) {
            ++count;
            current.held_arrays.add_holder(object);
            if (unbuffers) {
                unbuffer(object);
            }
        }
    });
    current.held_arrays.end_search();
    current.growth.restart(zend_memory_usage(false));
    return count;
}

size_t unfreeze() {
    state().policy.thawed();
    return thaw(Hiding::Frozen, Rooting::All);
}

Census freeze_survivors() {
    const bool unbuffers = can_unbuffer_many();
    return visit_visible([unbuffers](zend_object* object, Census& census) {
        if (hide(object, Hiding::AutoFrozen)) {
            ++census.frozen;
            if (unbuffers) {
                unbuffer(object);
            }
        }
    });
}

Census take_census() {
    return visit_visible([](zend_object* /*object*/, Census& /*census*/) {});
}

void unbuffer_hidden() {
    if (can_unbuffer_many()) {
        for_each_object([](zend_object* object) {
            if (is_buffered(object) && hidden_table_of(object) != nullptr) {
                unbuffer(object);
            }
        });
    }
}

size_t thaw(Hiding strongest, Rooting rooting) {
    size_t count = 0;
    without_collecting([&] {
        for_each_object([&](zend_object* object) {
            const Hiding hiding = hiding_of(object);
            if (hiding != Hiding::Visible && hiding <= strongest) {
                ++count;
                rooting == Rooting::All ? reveal(object) : restore(object);
            }
        });
    });
    return count;
}

}  // namespace gcignore

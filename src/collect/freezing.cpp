#include "gcignore/collect/freezing.h"

#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// Another object may have taken a refused one's handle, so every so many walks look at all of them again.
constexpr size_t kWalksPerReview = 16;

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

// Takes the arrays of frozen objects out of the root buffer. A young collection could only find them alive,
// and the engine roots them again when the holder lets go. Each waits a little while it is fetched.
class HeldArrays {
public:
    void add_those_of(zend_object* holder) {
        for (const zval& slot : properties_of(holder).declared) {
            if (Z_TYPE_INFO(slot) == IS_ARRAY_EX) {
                prefetch(Z_ARR(slot));
                replace_oldest(Z_ARR(slot));
            }
        }
    }

    // Before any PHP code runs.
    void finish() {
        for (size_t count = 0; count < waiting_.size(); ++count) {
            replace_oldest(nullptr);
        }
    }

private:
    void replace_oldest(HashTable* array) {
        if (HashTable* oldest = std::exchange(waiting_[next_++ % waiting_.size()], array)) {
            unbuffer(oldest);
        }
    }

    std::array<HashTable*, 16> waiting_{};
    size_t next_ = 0;
};

}  // namespace

size_t Freezer::freeze(Classes classes) {
    const bool is_collecting = hider_.collecting();
    const bool unbuffers = !is_collecting && can_unbuffer_many();
    ClassFilter filter(classes);
    size_t count = 0;
    big_arrays_.search_holders([&](const auto& search) {
        for_each_object([&](zend_object* object) {
            // During a collection, a black object in the root buffer is about to be freed.
            const bool is_condemned =
                is_collecting && is_buffered(object) && colour_of(object) == Colour::Black;
            if (hider_.hiding_of(object) < Hiding::Frozen && filter.admits(object->ce) && !is_condemned &&
                hider_.hide(object, Hiding::Frozen)) {
                ++count;
                full_.add_survivor(object);
                if (!is_collecting) {
                    search(object);
                }
                if (unbuffers) {
                    unbuffer(object);
                }
            }
        });
    });
    return count;
}

// A trace cannot tell a fragile object that holds itself from one that is in use, so it would never free it.
// Only a container that is too big to scan again and again is worth that risk. Objects of trusted
// extensions stay visible, because what they hold on to is not known.
bool Freezer::suits_automatic_mode(zend_object* object) {
    if (object->handlers == &std_object_handlers) {
        return object->ce->default_properties_count > 0 || !hider_.defers_dynamic();
    }
    const Admission& admission = hider_.admissions().of(object);
    return admission.family != nullptr && admission.is_tested &&
           (admission.readability != Readability::Fragile ||
            size_of_container(object) >= settings_.big_array);
}

// The map with the fewest entries makes way for a new one.
void Freezer::refuse(zend_object* object) {
    refused_.insert(object->handle);
    if (!is_weak_map(object->ce) || std::count(weak_maps_.begin(), weak_maps_.end(), object->handle) > 0) {
        return;
    }
    const auto entries = [](uint32_t handle) {
        zend_object* map = occupant_of(handle);
        return map != nullptr && is_weak_map(map->ce) ? zend_hash_num_elements(leading_table(map)) + 1 : 0;
    };
    const auto smallest =
        std::min_element(weak_maps_.begin(), weak_maps_.end(),
                         [&](uint32_t one, uint32_t other) { return entries(one) < entries(other); });
    *smallest = entries(object->handle) > entries(*smallest) ? object->handle : *smallest;
}

bool Freezer::freeze_survivors(Seconds budget) {
    ZEND_ASSERT(!hider_.collecting());
    if (!try_allocating([this] { refused_.make_room(object_slots()); })) {
        return true;
    }
    Deadline deadline(budget);
    const bool unbuffers = !hider_.keeps_roots() && can_unbuffer_many();
    const auto visible = [this](size_t word) { return ~(hider_.handles().word(word) | refused_.word(word)); };
    HeldArrays arrays;
    const bool has_ended = survivors_.advance(deadline, visible, [&](zend_object* object) {
        if (!suits_automatic_mode(object) || !hider_.hide(object, Hiding::AutoFrozen)) {
            refuse(object);
            return true;
        }
        full_.add_survivor(object);
        if (unbuffers) {
            unbuffer(object);
            arrays.add_those_of(object);
        }
        return true;
    });
    arrays.finish();
    if (has_ended) {
        survivors_ = {};
        if (settings_.auto_stress || ++walks_ % kWalksPerReview == 0) {
            refused_.clear();
        }
    }
    return has_ended;
}

template <typename Visit>
void Freezer::for_each_hidden(Hiding strongest, Visit visit) {
    for_each_object([this](size_t word) { return hider_.handles().word(word); },
                    [&](zend_object* object) {
                        const Hiding hiding = hider_.hiding_of(object);
                        if (hiding != Hiding::Visible && hiding <= strongest) {
                            visit(object);
                        }
                    });
}

void Freezer::keep_roots() {
    hider_.keep_roots(true);
    for_each_hidden(Hiding::AutoFrozen, Hider::let_become_root);
}

size_t Freezer::thaw(Hiding strongest) {
    size_t count = 0;
    survivors_ = {};
    for_each_hidden(strongest, [&](zend_object* object) {
        ++count;
        hider_.restore(object);
        if (GC_MAY_LEAK(object)) {
            make_root(object);
        }
    });
    return count;
}

}  // namespace gcignore

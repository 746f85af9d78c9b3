// A walk of the heap that can stop after any step, and go on when the program has changed whatever it liked.
//
// Each value that waits has its pointer and its place. Within a slice the pointer is used. In a later slice
// the value is looked up again by its place, as in route.h, so no pointer is followed across PHP code.
#pragma once

#include <deque>
#include <vector>

#include "gcignore/heap/route.h"
#include "gcignore/zend/store.h"

namespace gcignore {

// A Visitor has:
//
//   void meet(zend_object*)              for each reference to an object; it may call add_children()
//   bool enters(zend_refcounted*)        for each reference to an array or a PHP reference
//
// All of it throws std::bad_alloc, after which the walk may only be destroyed.
class Walk {
public:
    explicit Walk(Reader& reader) : reader_(reader) {}

    // Call before anything else in each slice. A slice that will not stop early keeps no places.
    void begin_slice(bool is_whole) {
        navigator_.emplace(reader_);
        stale_ = pending_.size();
        is_whole_ = is_whole;
    }

    [[nodiscard]] bool is_done() const { return pending_.empty() && loose_.empty(); }

    // Also between slices.
    void add_object(zend_object* object) { pending_.push_back({as_counted(object), {object->handle}}); }

    void add_variable(const zval* value, const Variable& variable) {
        if (Z_TYPE_P(value) == IS_OBJECT) {
            add_object(Z_OBJ_P(value));
        } else {
            variables_.push_back(variable);
            pending_.push_back(
                {Z_COUNTED_P(value), {kVariable | static_cast<uint32_t>(variables_.size() - 1)}});
        }
    }

    // `has_steps`: Navigator::step can find these children again.
    void add_children(const zend_object* object, const Children& children, bool has_steps) {
        std::vector<Entry>& list = has_steps || is_whole_ ? pending_ : loose_;
        uint32_t step = 0;
        const auto add = [&](const Slots& slots) {
            for (const zval& slot : slots) {
                if (leads_on(&slot)) {
                    list.push_back({Z_COUNTED(slot), {object->handle, step}});
                }
                ++step;
            }
        };
        add(children.declared);
        add(children.internal);
        if (children.table != nullptr && (GC_FLAGS(children.table) & GC_IMMUTABLE) == 0) {
            list.push_back({as_counted(children.table), {object->handle, kTableStep}});
        }
    }

    // Returns whether nothing is left.
    template <typename Visitor>
    bool advance(Visitor& visitor, Deadline& deadline);

    // Must follow add_children() before the slice ends, unless advance() does.
    template <typename Visitor>
    void read_loose(Visitor& visitor);

private:
    static constexpr uint32_t kNoStep = UINT32_MAX;
    // The top bits of Place::start, where it is not a handle.
    static constexpr uint32_t kVariable = 1U << 31U;
    static constexpr uint32_t kNested = 1U << 30U;
    // Values of Entry::position that are not positions.
    static constexpr uint32_t kUnmet = UINT32_MAX;
    static constexpr uint32_t kBehindReference = UINT32_MAX - 1;
    // Long arrays are read a piece at a time, which keeps `pending_` in the processor's cache.
    static constexpr uint32_t kPiece = 128;
    // Looking a value up again takes a step for each level, so arrays nested deeper are read in one go.
    static constexpr uint32_t kDeepest = 16;

    // A start and up to two steps. For more, the start is an entry of `nested_`.
    struct Place {
        uint32_t start = 0;
        uint32_t step = kNoStep;
        uint32_t substep = kNoStep;
    };

    struct Nested {
        Place place;
        uint32_t depth;
    };

    struct Entry {
        zend_refcounted* value = nullptr;
        Place place;
        // Of an array that has been entered, the next element to read.
        uint32_t position = kUnmet;
    };

    // Recurses at most kDeepest deep.
    [[nodiscard]] zend_refcounted* value_at_place(const Place& place) const;
    bool take(Entry& entry);
    void add_elements(const Entry& entry);

    Reader& reader_;
    std::optional<Navigator> navigator_;
    std::vector<Entry> pending_;
    // The pointers of this many entries at the bottom of `pending_` date from an earlier slice.
    size_t stale_ = 0;
    // Values that could not be found again, such as those in a container. Empty between slices.
    std::vector<Entry> loose_;
    std::vector<Variable> variables_;
    std::deque<Nested> nested_;
    bool is_whole_ = false;
};

inline zend_refcounted* Walk::value_at_place(const Place& place) const {
    const uint32_t index = place.start & ~(kVariable | kNested);
    zend_refcounted* value = (place.start & kVariable) != 0
                                 ? navigator_->value_in(value_of(variables_[index]))
                             : (place.start & kNested) != 0 ? value_at_place(nested_[index].place)
                                                            : as_counted(occupant_of(index));
    for (const uint32_t step : {place.step, place.substep}) {
        value = step != kNoStep ? navigator_->step(value, step) : value;
    }
    return value;
}

// False if the entry's place is empty now.
inline bool Walk::take(Entry& entry) {
    entry = pending_.back();
    pending_.pop_back();
    if (EXPECTED(pending_.size() >= stale_)) {
        return true;
    }
    stale_ = pending_.size();
    entry.value = value_at_place(entry.place);
    if (entry.position != kUnmet) {
        entry.value = navigator_->behind_reference(entry.value);
    }
    return entry.value != nullptr && (entry.position >= kBehindReference || GC_TYPE(entry.value) == IS_ARRAY);
}

inline void Walk::add_elements(const Entry& entry) {
    const HashTable* array = as_array(entry.value);
    uint32_t end = array->nNumUsed;
    if (end > entry.position + kPiece) {
        end = entry.position + kPiece;
        pending_.push_back({entry.value, entry.place, end});
    }
    Place place = entry.place;
    std::vector<Entry>* list = &pending_;
    for_each_element(array, entry.position, end, [&](uint32_t position, const zval* slot) {
        if (!leads_on(slot)) {
            return;
        }
        if (UNEXPECTED(place.substep != kNoStep && !is_whole_)) {
            const uint32_t depth =
                (place.start & kNested) != 0 ? nested_[place.start & ~kNested].depth + 1 : 0;
            list = depth < kDeepest ? list : &loose_;
            nested_.push_back({place, depth});
            place = {kNested | static_cast<uint32_t>(nested_.size() - 1)};
        }
        const bool has_step = place.step != kNoStep;
        list->push_back({Z_COUNTED_P(slot),
                         {place.start, has_step ? place.step : position, has_step ? position : kNoStep}});
    });
}

// Reads down to the objects, whose handles can be kept.
template <typename Visitor>
void Walk::read_loose(Visitor& visitor) {
    const auto add = [this](const zval* slot) {
        if (leads_on(slot)) {
            loose_.push_back({Z_COUNTED_P(slot), {}});
        }
    };
    while (!loose_.empty()) {
        zend_refcounted* value = loose_.back().value;
        loose_.pop_back();
        if (!navigator_->may_follow(value)) {
            continue;
        }
        if (GC_TYPE(value) == IS_OBJECT) {
            add_object(as_object(value));
        } else if (visitor.enters(value)) {
            GC_TYPE(value) == IS_ARRAY ? for_each_value(as_array(value), add) : add(referent_of(value));
        }
    }
}

// Nearly every step is a cache miss, so values wait in a short queue while they are fetched. An array goes
// through it twice: for its header, and then for its elements.
template <typename Visitor>
bool Walk::advance(Visitor& visitor, Deadline& deadline) {
    constexpr size_t kQueue = 16;
    constexpr size_t kCacheLine = 64;
    const auto fetch = [](const void* address) {
        prefetch(address);
        prefetch(static_cast<const char*>(address) + kCacheLine);
    };
    std::array<Entry, kQueue> queue;
    size_t head = 0;
    size_t tail = 0;
    for (bool goes_on = true;; goes_on = !deadline.passed()) {
        if (UNEXPECTED(!loose_.empty())) {
            read_loose(visitor);
            goes_on = goes_on && (head == 0 || !deadline.passed_now());
        }
        if (UNEXPECTED(!goes_on)) {
            break;
        }
        // Each entry that has lost its place counts as a step, or a long run of them would overrun.
        while (tail - head < kQueue && !pending_.empty() && take(queue[tail % kQueue])) {
            fetch(queue[tail++ % kQueue].value);
        }
        if (head == tail) {
            if (pending_.empty()) {
                break;
            }
            continue;
        }
        const Entry entry = queue[head++ % kQueue];
        zend_refcounted* value = entry.value;
        if (entry.position < kBehindReference) {
            add_elements(entry);
        } else if (!navigator_->may_follow(value)) {
            continue;
        } else if (GC_TYPE(value) == IS_OBJECT) {
            visitor.meet(as_object(value));
        } else if (!visitor.enters(value)) {
            continue;
        } else if (GC_TYPE(value) == IS_ARRAY) {
            fetch(as_array(value)->arData);
            queue[tail++ % kQueue] = {value, entry.place, 0};
        } else if (Z_COLLECTABLE_P(referent_of(value))) {
            pending_.push_back({Z_COUNTED_P(referent_of(value)), entry.place, kBehindReference});
        }
    }
    for (; tail != head; --tail) {
        pending_.push_back(queue[(tail - 1) % kQueue]);
    }
    return is_done();
}

}  // namespace gcignore

// A walk of the heap that can stop after any step, and go on when the program has changed whatever it liked.
//
// Each value that waits has its pointer and its path. Within a slice the pointer is used. In a later slice
// the value is looked up again by its access path, so no pointer is followed across PHP code.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "gcignore/heap/waiting.h"
#include "gcignore/zend/store.h"

namespace gcignore {

// A Visitor has:
//
//   void meet(zend_object*, const AccessPath&)
//                                    for each reference to an object; it may call add_children()
//   bool enters(zend_refcounted*, const AccessPath*)
//                                    for each reference to an array or a PHP reference, with any path
//   void finds_loose(const zend_object*, uint32_t holder)
//                                    before meet(), for an object whose holder its path will not tell
//   kMeetsOnce                       whether a reference to an object that it has met may be left out
//
// All of it throws std::bad_alloc, after which the walk may only be destroyed.
class Walk {
public:
    // To add so many at a time keeps the queue of advance() full.
    static constexpr size_t kObjectsAtOnce = 64;

    Walk(Reader& reader, PathStarts& starts) : reader_(reader), starts_(starts) {}

    // Call before anything else in each slice. A slice that will not stop early keeps no paths.
    void begin_slice(bool is_whole) {
        ZEND_ASSERT(loose_.empty());
        navigator_.emplace(reader_);
        stale_ = pending_.size();
        is_whole_ = is_whole;
        met_ = {};
    }

    // Also between slices.
    void add_object(zend_object* object) { pending_.push(as_counted(object), {object->handle}); }

    void add_at(zend_refcounted* value, const AccessPath& path) { pending_.push(value, path); }

    void add_variable(const zval* value, const Variable& variable) {
        if (Z_TYPE_P(value) == IS_OBJECT) {
            add_object(Z_OBJ_P(value));
        } else {
            add_at(Z_COUNTED_P(value), starts_.of_variable(variable));
        }
    }

    // For children that Navigator::step can find again. Their paths begin at `start`, which is the object.
    zend_always_inline void add_children(const zend_object* object, const Children& children,
                                         uint32_t start) {
        const auto add_slots = [&](const Slots& slots, uint32_t step) {
            for (const zval& slot : slots) {
                if (is_worth_adding(&slot)) {
                    pending_.push(Z_COUNTED(slot), {start, step});
                }
                ++step;
            }
        };
        add_slots(children.declared, 0);
        if (children.internal.count > 0) {
            add_slots(children.internal, static_cast<uint32_t>(object->ce->default_properties_count));
        }
        if (children.table != nullptr && (GC_FLAGS(children.table) & GC_IMMUTABLE) == 0) {
            pending_.push(as_counted(children.table), {start, kTableStep});
        }
    }

    zend_always_inline void add_children(const zend_object* object, const Children& children) {
        add_children(object, children, object->handle);
    }

    // For others, such as those in a container. advance() or read_loose() must follow within the slice.
    void add_loose_children(const zend_object* object, const Children& children) {
        if (is_whole_) {
            add_children(object, children);
            return;
        }
        loose_holder_ = object->handle;
        for_each_value(Children{children.declared, children.internal},
                       [this](const zval* slot) { add_loose(slot); });
        if (children.table != nullptr && (GC_FLAGS(children.table) & GC_IMMUTABLE) == 0) {
            loose_.push_back(as_counted(children.table));
        }
    }

    // While this is set and many arrays in a row lead to no object, most of each long array is passed over.
    void skim(bool skims) { skims_ = skims; }
    // The visitor has found a use for the array that it is in.
    void stop_skipping() { barren_ = 0; }

    [[nodiscard]] const Navigator& navigator() const { return *navigator_; }

    // What the path leads to now, or null.
    [[nodiscard]] zend_refcounted* value_at(const AccessPath& path) const {
        return starts_.value_at(path, *navigator_);
    }

    void add_loose_value(zend_refcounted* value) {
        is_whole_ ? pending_.push(value, {}) : loose_.push_back(value);
    }

    // Returns whether nothing is left.
    template <typename Visitor>
    bool advance(Visitor& visitor, Deadline& deadline);

    // Reads the loose values down to the objects, whose handles can be kept. Returns how many there were.
    template <typename Visitor>
    size_t read_loose(Visitor& visitor);

private:
    // Long arrays are read a piece at a time, which keeps `pending_` in the processor's cache.
    static constexpr uint32_t kPiece = 128;

    static constexpr size_t kBarrenArrays = 1024;
    static constexpr uint32_t kSkippedPieces = 15;

    // The processor follows a longer array by itself.
    static void fetch_elements(const HashTable* array) {
        constexpr size_t kMostLines = 8;
        const size_t size = std::min(array->nNumUsed * element_size(array), kMostLines * kCacheLine);
        const char* first = reinterpret_cast<const char*>(array->arData);
        for (size_t offset = 0; offset < size; offset += kCacheLine) {
            prefetch(first + offset);
        }
        prefetch(first + size - std::min<size_t>(size, 1));
    }

    [[nodiscard]] static size_t slot_for(const void* object) {
        return reinterpret_cast<uintptr_t>(object) / 32 % kRemembered;
    }

    // Most references lead to a hub or to a parent that has just been met.
    [[nodiscard]] bool is_worth_adding(const zval* slot) const {
        return leads_on(slot) && met_[slot_for(Z_COUNTED_P(slot))] != Z_COUNTED_P(slot);
    }

    void add_loose(const zval* slot) {
        if (is_worth_adding(slot)) {
            loose_.push_back(Z_COUNTED_P(slot));
        }
    }

    bool look_up_again(Waiting& entry);
    void add_elements(const Waiting& entry);

    Reader& reader_;
    PathStarts& starts_;
    std::optional<Navigator> navigator_;
    WaitingStack pending_;
    // The pointers of this many entries at the bottom of `pending_` date from an earlier slice.
    size_t stale_ = 0;
    // Values that have no path. Empty between slices.
    std::vector<zend_refcounted*> loose_;
    uint32_t loose_holder_ = 0;
    static constexpr size_t kRemembered = 512;
    std::array<const void*, kRemembered> met_{};
    bool is_whole_ = false;
    bool skims_ = false;
    // The arrays that were entered since the last object.
    size_t barren_ = 0;
};

// False if the entry's path leads nowhere now.
inline bool Walk::look_up_again(Waiting& entry) {
    stale_ = pending_.size();
    entry.value = value_at(entry.path);
    return entry.value != nullptr && (!entry.path.is_entered() || GC_TYPE(entry.value) == IS_ARRAY);
}

inline void Walk::add_elements(const Waiting& entry) {
    const HashTable* array = as_array(entry.value);
    AccessPath path = entry.path;
    uint32_t first = std::exchange(path.position, AccessPath::kUnmet);
    uint32_t end = array->nNumUsed;
    if (first > 0 && skims_ && barren_ > kBarrenArrays) {
        first = std::min(first + kSkippedPieces * kPiece, end);
    }
    if (end > first + kPiece) {
        end = first + kPiece;
        pending_.push(entry.value, path.at(end));
    }
    const size_t size = element_size(array);
    const char* element = reinterpret_cast<const char*>(array->arData) + first * size;
    for (uint32_t position = first; position < end; ++position, element += size) {
        const zval* slot = behind_indirect(reinterpret_cast<zval*>(const_cast<char*>(element)));
        if (!is_worth_adding(slot)) {
            continue;
        }
        if (UNEXPECTED(path.substep != AccessPath::kNoStep && !is_whole_)) {
            if (!starts_.make_start_of(path)) {
                loose_holder_ = starts_.holder_of(path).value_or(0);
                add_loose(slot);
                continue;
            }
        }
        pending_.push(Z_COUNTED_P(slot), path.then(position));
    }
}

template <typename Visitor>
size_t Walk::read_loose(Visitor& visitor) {
    size_t count = 0;
    for (; !loose_.empty(); ++count) {
        zend_refcounted* value = loose_.back();
        loose_.pop_back();
        if (!navigator_->may_follow(value)) {
            continue;
        }
        if (GC_TYPE(value) == IS_OBJECT) {
            visitor.finds_loose(as_object(value), loose_holder_);
            add_object(as_object(value));
        } else if (!visitor.enters(value, nullptr)) {
            continue;
        } else if (GC_TYPE(value) == IS_ARRAY) {
            for_each_value(as_array(value), [this](const zval* slot) { add_loose(slot); });
        } else {
            add_loose(referent_of(value));
        }
    }
    return count;
}

// Nearly every step is a cache miss, so values wait in a short queue while they are fetched. An array goes
// through it twice: for its header, and then for its elements.
template <typename Visitor>
bool Walk::advance(Visitor& visitor, Deadline& deadline) {
    constexpr size_t kQueue = 16;
    std::array<Waiting, kQueue> queue;
    size_t head = 0;
    size_t tail = 0;
    for (bool goes_on = true;; goes_on = !deadline.passed()) {
        if (UNEXPECTED(!loose_.empty()) && read_loose(visitor) > kQueue && head > 0 &&
            deadline.passed_now()) {
            break;
        }
        if (UNEXPECTED(!goes_on)) {
            break;
        }
        // Each entry whose path leads nowhere counts as a step, or a long run of them would overrun.
        for (; tail - head < kQueue && pending_.size() > 0; ++tail) {
            Waiting& next = queue[tail % kQueue];
            pending_.pop_into(next);
            if (UNEXPECTED(pending_.size() < stale_) && !look_up_again(next)) {
                break;
            }
            prefetch_object(next.value);
        }
        if (UNEXPECTED(head == tail)) {
            if (pending_.size() == 0) {
                break;
            }
            continue;
        }
        const Waiting& entry = queue[head++ % kQueue];
        zend_refcounted* value = entry.value;
        if (entry.path.is_entered()) {
            add_elements(entry);
            continue;
        }
        if (UNEXPECTED(!navigator_->may_follow(value))) {
            continue;
        }
        if (GC_TYPE(value) == IS_OBJECT) {
            if (Visitor::kMeetsOnce) {
                met_[slot_for(value)] = value;
            }
            barren_ = 0;
            visitor.meet(as_object(value), entry.path);
        } else if (!visitor.enters(value, is_whole_ ? nullptr : &entry.path)) {
            continue;
        } else if (GC_TYPE(value) == IS_ARRAY) {
            ++barren_;
            fetch_elements(as_array(value));
            queue[tail++ % kQueue] = {entry.path.at(0), value};
        } else if (Z_COLLECTABLE_P(referent_of(value))) {
            pending_.push(Z_COUNTED_P(referent_of(value)), entry.path.at(AccessPath::kBehindReference));
        }
    }
    for (; tail != head; --tail) {
        pending_.push(queue[(tail - 1) % kQueue].value, queue[(tail - 1) % kQueue].path);
    }
    return pending_.size() == 0;
}

}  // namespace gcignore

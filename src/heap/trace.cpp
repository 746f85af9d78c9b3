#include "gcignore/heap/trace.h"

#include "gcignore/zend/frames.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

constexpr size_t kObjectsAtOnce = Walk::kObjectsAtOnce;

bool may_be_changing(Readability readability) {
    return readability == Readability::Fragile || readability == Readability::Foreign;
}

}  // namespace

// A young collection could only find an array alive that a variable or a hidden object leads to, and would
// take it out of the buffer as this does. A path has always been followed in this very slice.
inline void Trace::prune(zend_refcounted* value, const AccessPath* path) const {
    if (EXPECTED(!is_buffered(value)) || path == nullptr || !may_take_roots()) {
        return;
    }
    const std::optional<uint32_t> handle = starts_.holder_of(*path);
    const zend_object* holder = handle ? occupant_of(*handle) : nullptr;
    if (!handle || (holder != nullptr && hider_.hiding_of(holder) != Hiding::Visible)) {
        unbuffer(value);
    }
}

// SEPARATE_ARRAY and zend_object_std_dtor let go of an array without making it a root again. Any collection
// can lose a cycle that way, but a script that has the collector off expects none.
bool Trace::may_take_roots() const {
    return aim_ == Aim::Exactness || gc_enabled();
}

struct Trace::Marker {
    static constexpr bool kMeetsOnce = true;

    Trace& trace;

    zend_always_inline void meet(zend_object* object, const AccessPath& path) const {
        if (!trace.marks_.has_room_for(object->handle) || !trace.marks_.insert(object->handle)) {
            return;
        }
        if (trace.sticky_ != nullptr) {
            trace.sticky_->stick(object->handle, trace.starts_.holder_of(path).value_or(0));
        }
        if (trace.unbuffers_) {
            unbuffer(object);
        }
        const Readability readability = trace.reader_.readability_of(object);
        if (EXPECTED(readability == Readability::Plain)) {
            trace.marking_.add_children(object, properties_of(object));
        } else {
            meet_built_in(object, readability);
        }
    }

    zend_never_inline void meet_built_in(zend_object* object, Readability readability) const {
        if (readability == Readability::Weak) {
            trace.weak_maps_.push_back(object->handle);
        }
        // What was counted as held by an unmarked object must be marked with it.
        const bool reopens = trace.opened_.contains(object->handle) && trace.is_explained(object);
        const bool is_brief = readability == Readability::Steady && has_few_insides(object);
        const ReadLevel level = is_brief ? ReadLevel::Patient : trace.level_;
        trace.add_children(trace.marking_, object, readability, reopens ? ReadLevel::Abandoned : level);
    }

    void finds_loose(const zend_object* object, uint32_t holder) const {
        if (trace.sticky_ != nullptr && trace.marks_.has_room_for(object->handle) &&
            !trace.marks_.contains(object->handle)) {
            trace.sticky_->set_holder(object->handle, holder);
        }
    }

    bool enters(zend_refcounted* value, const AccessPath* path) const {
        if (UNEXPECTED(is_buffered(value))) {
            trace.marking_.stop_skipping();
            trace.prune(value, path);
        }
        if (GC_REFCOUNT(value) > 1 && !trace.marked_shared_.insert(value).second) {
            return false;
        }
        if (trace.unbuffers_) {
            unbuffer(value);
        }
        return true;
    }
};

struct Trace::Counter {
    static constexpr bool kMeetsOnce = false;

    Trace& trace;

    void meet(zend_object* object, const AccessPath& /*path*/) const {
        if (object->handle >= trace.counted_slots_ || trace.marks_.contains(object->handle)) {
            return;
        }
        ++trace.counts_.writable(object->handle);
        if (object->handlers != &std_object_handlers && trace.is_explained(object)) {
            trace.open_fragile(object);
        }
    }

    static void finds_loose(const zend_object* /*object*/, uint32_t /*holder*/) {}

    // A shared value can be on a cycle that has no object, so it is read when its first holder is met.
    bool enters(zend_refcounted* value, const AccessPath* path) const {
        trace.prune(value, path);
        if (GC_REFCOUNT(value) == 1) {
            return true;
        }
        if (trace.marked_shared_.contains(value)) {
            return false;
        }
        const auto [index, is_new] =
            trace.shared_indices_.insert(value, static_cast<uint32_t>(trace.shared_.size()));
        if (is_new) {
            trace.shared_.push_back({value, path != nullptr ? std::optional(*path) : std::nullopt});
        }
        ++trace.shared_[index].count;
        return is_new;
    }
};

// A dead object cannot change, so the two are equal. For a live one either may be the higher by now.
bool Trace::is_explained(const zend_object* object) const {
    return object->handle < counted_slots_ &&
           counts_.get(object->handle) == static_cast<uint16_t>(GC_REFCOUNT(object));
}

bool Trace::advance(Deadline& deadline) {
    marks_.make_room(object_slots());
    if (sticky_ != nullptr) {
        sticky_->make_room(marks_.room());
    }
    is_in_count_slice_ = phase_ == Phase::Mark;
    marking_.begin_slice(deadline.is_endless());
    counting_.begin_slice(deadline.is_endless());
    if (!std::exchange(has_begun_, true)) {
        unbuffers_ = deadline.is_endless() && may_take_roots() && can_unbuffer_many();
        // A container that stays shut is no loss: Scan finds what is in it.
        level_ = deadline.is_endless() ? ReadLevel::Patient : ReadLevel::Quick;
        const VisitVariable add = [this](const zval* value, const Variable& variable) {
            marking_.add_variable(value, variable);
        };
        for_each_variable(add);
        if (aim_ == Aim::ShortPauses) {
            for_each_loop(add);
            marking_.skim(true);
        }
    }
    Marker marker{*this};
    while (marking_.advance(marker, deadline)) {
        if (const StickyMarks* sticky = std::exchange(sticky_, nullptr)) {
            lost_share_ = sticky->lost_share(hider_.handles(), marks_);
            if (lost_share_ > 0) {
                unbuffers_ = false;
                return false;
            }
        }
        if (take_survivors()) {
            continue;
        }
        switch (phase_) {
            case Phase::Mark:
                begin_count();
                break;
            case Phase::Count:
                if (!count(deadline)) {
                    return false;
                }
                store_ = {};
                phase_ = aim_ == Aim::ShortPauses || has_fragile_object_in_use() ? Phase::Scan : Phase::Done;
                break;
            case Phase::Scan:
                if (scan(deadline)) {
                    phase_ = Phase::FollowWeakMaps;
                } else if (deadline.passed_now()) {
                    marking_.read_loose(marker);
                    return false;
                }
                break;
            case Phase::FollowWeakMaps:
                follow_weak_maps();
                phase_ = Phase::Done;
                break;
            case Phase::Done:
                return true;
        }
    }
    return false;
}

// Returns whether there were any.
bool Trace::take_survivors() {
    size_t count = 0;
    for (; count < kObjectsAtOnce && !survivors_.empty(); survivors_.pop_back()) {
        if (zend_object* object = occupant_of(survivors_.back())) {
            marking_.add_object(object);
            ++count;
        }
    }
    return count > 0;
}

bool has_unmarked_fragile_object(Reader& reader, const Bitset& marks) {
    bool found = false;
    const auto unmarked = [&marks](size_t word) { return ~marks.word(word); };
    for_each_object(unmarked, [&](zend_object* object) {
        if (object->handlers != &std_object_handlers) {
            found = found || may_be_changing(reader.readability_of(object)) || has_unreadable_frames(object);
        }
    });
    return found;
}

bool Trace::has_fragile_object_in_use() {
    bool found = false;
    for_each_object(unmarked(), [&](zend_object* object) {
        found = found || (may_be_changing(reader_.readability_of(object)) && !is_explained(object)) ||
                has_unreadable_frames(object);
    });
    return found;
}

void Trace::begin_count() {
    unbuffers_ = false;
    marking_.skim(false);
    level_ = ReadLevel::Patient;
    if (aim_ == Aim::Exactness && !has_unmarked_fragile_object(reader_, marks_)) {
        phase_ = Phase::Done;
        return;
    }
    counts_.make_room(object_slots());
    counted_slots_ = object_slots();
    phase_ = Phase::Count;
}

bool Trace::count(Deadline& deadline) {
    Counter counter{*this};
    for (bool has_ended = false; counting_.advance(counter, deadline);) {
        if (has_ended && weak_maps_counted_) {
            return true;
        }
        if (has_ended) {
            count_weak_values();
            continue;
        }
        size_t objects = 0;
        has_ended = store_.advance(deadline, unmarked(), [&](zend_object* object) {
            count_children(object);
            return ++objects < kObjectsAtOnce;
        });
        if (!has_ended && objects < kObjectsAtOnce) {
            counting_.read_loose(counter);
            return false;
        }
    }
    return false;
}

void Trace::count_children(zend_object* object) {
    if (object->handle >= counted_slots_ || hider_.hiding_of(object) > strongest_) {
        return;
    }
    const Readability readability = reader_.readability_of(object);
    if (readability == Readability::Weak) {
        weak_maps_.push_back(object->handle);
    }
    add_children(counting_, object, readability, ReadLevel::Patient);
}

void Trace::add_children(Walk& walk, zend_object* object, Readability readability, ReadLevel level) {
    if (readability <= Readability::Closure || !Reader::opens(object, readability, level)) {
        walk.add_children(object, reader_.children_of(object, ReadLevel::Quick));
    } else {
        walk.add_loose_children(object, reader_.children_of(object, level));
    }
}

// Its properties are counted with those of all other objects.
void Trace::open_fragile(zend_object* object) {
    if (!may_be_changing(reader_.readability_of(object)) || hider_.hiding_of(object) > strongest_) {
        return;
    }
    opened_.make_room(counted_slots_);
    if (opened_.insert(object->handle)) {
        counting_.add_loose_children(object, reader_.insides_of(object, ReadLevel::Abandoned));
    }
}

template <typename Visit>
void Trace::for_each_weak_value(Visit visit) {
    std::sort(weak_maps_.begin(), weak_maps_.end());
    weak_maps_.erase(std::unique(weak_maps_.begin(), weak_maps_.end()), weak_maps_.end());
    for (const uint32_t handle : weak_maps_) {
        zend_object* map = occupant_of(handle);
        if (map != nullptr && reader_.readability_of(map) == Readability::Weak) {
            for_each_weak_entry(map, [&](const zend_object* key, const zval* value) {
                const bool is_alive = marks_.contains(handle) && marks_.contains(key->handle);
                visit(map, Children{{}, {const_cast<zval*>(value), 1}, nullptr}, is_alive);
            });
        }
    }
}

void Trace::count_weak_values() {
    weak_maps_counted_ = true;
    for_each_weak_value([this](const zend_object* map, const Children& value, bool is_alive) {
        if (!is_alive) {
            counting_.add_loose_children(map, value);
        }
    });
}

void Trace::follow_weak_maps() {
    for_each_weak_value([this](const zend_object* map, const Children& value, bool is_alive) {
        if (is_alive) {
            marking_.add_loose_children(map, value);
        }
    });
}

// Stops after a few finds, so that what they lead to is marked before the walk would come to it.
bool Trace::scan(Deadline& deadline) {
    size_t finds = 0;
    for (; !shared_.empty() && finds < kObjectsAtOnce; shared_.pop_back()) {
        const Shared& shared = shared_.back();
        // The pointer of one that has no path can be followed only in the slice that found it.
        const bool is_there =
            shared.path ? counting_.value_at(*shared.path) == shared.value : is_in_count_slice_;
        if (is_there && shared.count != GC_REFCOUNT(shared.value)) {
            shared.path ? marking_.add_at(shared.value, *shared.path)
                        : marking_.add_loose_value(shared.value);
            ++finds;
        }
        if (deadline.passed()) {
            shared_.pop_back();
            return false;
        }
    }
    if (finds > 0) {
        return false;
    }
    return store_.advance(deadline, unmarked(), [&](zend_object* object) {
        if (!is_explained(object) || has_unreadable_frames(object)) {
            marking_.add_object(object);
            ++finds;
        }
        return finds < kObjectsAtOnce;
    });
}

}  // namespace gcignore

// Sorts the hidden objects into those that are alive and the candidates, in passes that only read.
//
// Nothing is freed on the word of a trace. An object that it wrongly takes for alive waits for the next
// one, and one that it misses costs the collector time. So it needs no write barrier, and can run in slices.
#pragma once

#include <utility>

#include "gcignore/heap/sticky_marks.h"
#include "gcignore/heap/walk.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/support/paged_array.h"
#include "gcignore/support/pointer_map.h"

namespace gcignore {

// If there is none, every unmarked object may be shown to the collector, dead or not. Throws std::bad_alloc.
[[nodiscard]] bool has_unmarked_fragile_object(Reader& reader, const Bitset& marks);

class Trace {
public:
    enum class Phase : uint8_t {
        // Marks what the variables lead to. For short pauses it skims long arrays of plain data, and leaves
        // any object in the rest of them to Scan.
        Mark,
        // Counts, for each unmarked value, the references to it from other unmarked ones.
        Count,
        // Marks from each whose reference count is another number: something that we cannot see holds it.
        Scan,
        // Marks from the WeakMap values whose map and key have both turned out to be alive.
        FollowWeakMaps,
        Done,
    };

    enum class Aim : uint8_t {
        // As few candidates as possible. A dead cycle of arrays that PHP has yet to collect counts as a
        // holder.
        ShortPauses,
        // Every dead object is a candidate. Count and Scan run only to keep the collector away from a
        // fragile object that may be in use. In one slice.
        Exactness,
    };

    // Objects hidden more strongly than `strongest` keep what they hold alive. `marks` is empty, or from
    // `sticky`, to which the trace adds what the variables lead to. That may be null.
    Trace(Reader& reader, const Hider& hider, Hiding strongest, Aim aim, Bitset& marks, StickyMarks* sticky)
        : reader_(reader),
          hider_(hider),
          strongest_(strongest),
          aim_(aim),
          marks_(marks),
          sticky_(sticky),
          marking_(reader, starts_),
          counting_(reader, starts_) {}

    // One slice. Returns whether it is done for now: add_survivor() gives it more. Throws std::bad_alloc.
    bool advance(Deadline& deadline);

    // See StickyMarks. 0 until all that the variables lead to is marked, at which the slice ends if it is
    // not.
    [[nodiscard]] double lost_share() const { return lost_share_; }

    // For an object that was hidden after the trace began, and so is not yet its business. Throws
    // std::bad_alloc.
    void add_survivor(const zend_object* object) { survivors_.push_back(object->handle); }

private:
    struct Marker;
    struct Counter;

    // An unmarked array or reference that has several holders.
    struct Shared {
        zend_refcounted* value;
        std::optional<AccessPath> path;
        uint32_t count = 0;
    };

    void prune(zend_refcounted* value, const AccessPath* path) const;
    [[nodiscard]] bool may_take_roots() const;
    bool take_survivors();
    void begin_count();
    bool count(Deadline& deadline);
    bool scan(Deadline& deadline);
    void count_children(zend_object* object);
    void add_children(Walk& walk, zend_object* object, Readability readability, ReadLevel level);
    void open_fragile(zend_object* object);
    template <typename Visit>
    void for_each_weak_value(Visit visit);
    void count_weak_values();
    void follow_weak_maps();
    [[nodiscard]] bool has_fragile_object_in_use();
    [[nodiscard]] bool is_explained(const zend_object* object) const;
    [[nodiscard]] auto unmarked() const {
        return [this](size_t word) { return ~marks_.word(word); };
    }

    Reader& reader_;
    const Hider& hider_;
    Hiding strongest_;
    Aim aim_;
    Bitset& marks_;
    // Null once all that the variables lead to is marked.
    StickyMarks* sticky_;
    double lost_share_ = 0;
    Phase phase_ = Phase::Mark;
    bool has_begun_ = false;
    // What the first slice reaches from variables is alive at that moment, and needs no root.
    bool unbuffers_ = false;
    ReadLevel level_ = ReadLevel::Quick;

    PathStarts starts_;
    Walk marking_;
    // By handle. A freeze can bring a million before the next slice.
    std::deque<uint32_t> survivors_;
    // Arrays and references with one holder are met once, and need no entry.
    PointerMap marked_shared_;
    std::vector<uint32_t> weak_maps_;
    bool weak_maps_counted_ = false;

    Walk counting_;
    StoreWalk store_;
    // By handle, modulo 65,536.
    PagedArray<uint16_t> counts_;
    // Objects with later handles were made after the count began.
    uint32_t counted_slots_ = 0;
    PointerMap shared_indices_;
    std::deque<Shared> shared_;
    // All of the count so far has run in this slice.
    bool is_in_count_slice_ = false;
    // The fragile objects whose insides have been counted.
    Bitset opened_;
};

}  // namespace gcignore

// A full collection in slices: a trace, and then batches of its candidates for PHP's collector.
//
// Every dead value that a young collection spares is reached from a dead hidden object. So it is enough to
// make roots of the candidates, and to let the collector see through them.
#pragma once

#include "gcignore/collect/collector.h"
#include "gcignore/heap/trace.h"

namespace gcignore {

class FullCollection {
public:
    FullCollection(Reader& reader, Hider& hider, Collector& collector)
        : reader_(reader), hider_(hider), collector_(collector) {}

    // What the present moment allows. Without `may_free` no PHP code runs.
    struct Moment {
        bool is_safe_point;
        // Also once PHP's collector has run.
        bool stays_safe;
        bool may_free;
    };

    // One slice of a collection through `strongest`. It starts one unless one of that reach is under way.
    Outcome advance(Hiding strongest, Reach reach, Seconds budget, Moment moment);

    // The same all at once, in place of any collection under way, and missing no garbage. Nothing if there is
    // no candidate and `needs_candidate` is set.
    std::optional<Collection> run_exactly(Hiding strongest, bool needs_candidate);

    // For each object that is hidden while a collection may be under way.
    void add_survivor(zend_object* object) {
        sticky_.unstick(object->handle);
        if (trace_) {
            hand_to_trace(object);
        }
    }

    // Also from a destructor that it runs.
    void cancel();

private:
    enum class Phase : uint8_t { Idle, Tracing, Freeing };

    void begin(Hiding strongest, Trace::Aim aim, Reach reach);
    void hand_to_trace(zend_object* object);
    bool trace(Deadline& deadline);
    bool may_offer();
    template <typename Visit>
    bool for_each_candidate(StoreWalk& walk, Visit visit);
    size_t offer(size_t most);
    void free_batch(Seconds budget, bool is_safe_point, Outcome& slice);

    Reader& reader_;
    Hider& hider_;
    Collector& collector_;

    Phase phase_ = Phase::Idle;
    Hiding strongest_ = Hiding::Visible;
    // Outlives the trace: a collection reads it until it ends, also if a destructor cancels this one.
    Bitset marks_;
    Reach reach_ = Reach::All;
    StickyMarks sticky_;
    std::unique_ptr<Trace> trace_;
    StoreWalk candidates_;
    bool has_offered_all_ = false;
    bool has_new_survivors_ = false;
    size_t batch_ = 1;
};

}  // namespace gcignore

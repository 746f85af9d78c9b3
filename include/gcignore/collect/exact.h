// The collections that a script asks for, which free all that stock PHP would, at once. At a safe point.
//
// PHP collects a second time after destructors. Those may have dropped what was pre-marked before they
// ran, so each of these marks anew, and collects again if that leaves a candidate.
#pragma once

#include "gcignore/collect/full_collection.h"
#include "gcignore/heap/pre_mark.h"

namespace gcignore {

class ExactCollections {
public:
    ExactCollections(Reader& reader, Hider& hider, Pins& pins, Collector& collector, FullCollection& full)
        : hider_(hider), pins_(pins), collector_(collector), full_(full), pre_mark_(reader) {}

    // Traces the whole heap, and sees through the objects hidden no more strongly than `strongest`.
    Collection through(Hiding strongest);

    // False if the last destructors of through() may have left hidden garbage that no root leads to.
    [[nodiscard]] bool left_no_garbage() const { return left_no_garbage_; }

    // Sees through automatically frozen objects from the roots alone, as stock PHP would. It is exact if
    // those objects have kept their roots since the last exact collection. Pins are left due, so that it can
    // serve as the pacer's young collection.
    Collection from_roots(size_t pre_mark_values, bool is_safe_point, Census* census);

    // The same for a script.
    Collection thoroughly_from_roots(size_t pre_mark_values, Census* census);

private:
    void release_pins(size_t before);
    Collection collect_past_marks(size_t pre_mark_values, bool is_safe_point, Census* census);
    size_t root_unmarked(const std::vector<uint32_t>& handles, const Bitset& marked);

    Hider& hider_;
    Pins& pins_;
    Collector& collector_;
    FullCollection& full_;
    PreMark pre_mark_;
    bool left_no_garbage_ = true;
    // Not a local: a fatal error in a destructor skips C++ destructors.
    std::vector<uint32_t> marked_before_destructors_;
};

}  // namespace gcignore

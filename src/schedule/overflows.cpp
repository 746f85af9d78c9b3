#include "gcignore/schedule/overflows.h"

namespace gcignore {
namespace {

// Two may be two long-lived objects that pass through the same function.
constexpr uint32_t kRootsAtRecurringSite = 3;

// So many overflows are passed over in the hope of a safe point. Without blanks, a second would
// make PHP raise its threshold.
constexpr int kMostWaitsWithBlanks = 8;
constexpr int kMostWaitsWithout = 1;

}  // namespace

bool Overflows::is_at_recurring_site() {
    const zend_execute_data* frame = EG(current_execute_data);
    while (frame != nullptr && (frame->func == nullptr || !ZEND_USER_CODE(frame->func->type))) {
        frame = frame->prev_execute_data;
    }
    const zend_op* opline = frame != nullptr ? frame->opline : nullptr;
    Site& site = sites_[reinterpret_cast<uintptr_t>(opline) / sizeof(zend_op) % sites_.size()];
    if (site.opline != opline || (site.wait != wait_ && site.roots < kRootsAtRecurringSite)) {
        site = {opline, wait_, 0};
    }
    site.roots = std::min(site.roots + 1, kRootsAtRecurringSite);
    return site.roots == kRootsAtRecurringSite;
}

bool Overflows::accept(SafePointLevel level, bool is_safe_point, bool wants_safe_point) {
    const size_t blanks = padding_.count();
    const bool is_suitable = blanks == 0 || (level == SafePointLevel::Safe && is_at_recurring_site());
    const int most_waits = blanks > 0 ? kMostWaitsWithBlanks : kMostWaitsWithout;
    if (is_suitable && (is_safe_point || !wants_safe_point || passed_over_++ >= most_waits)) {
        ++wait_;
        passed_over_ = 0;
        return true;
    }
    // A destructor may make many more roots, and each would have the stack looked at.
    const size_t room = level == SafePointLevel::Safe ? 1 : 16;
    padding_.set_count(blanks - std::min(blanks, room));
    return false;
}

}  // namespace gcignore

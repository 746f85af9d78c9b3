#include "gcignore/schedule/overflows.h"

#include <utility>

#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// Two may be two long-lived objects that pass through the same function.
constexpr uint32_t kRootsAtRecurringSite = 3;

// So many overflows are passed over in the hope of a safe point. Without blanks, a second would
// make PHP raise its threshold.
constexpr int kMostWaitsWithBlanks = 4;
constexpr int kMostWaitsWithout = 1;

}  // namespace

bool Overflows::is_at_recurring_site() {
    const zend_execute_data* frame = innermost_php_frame();
    const zend_op* opline = frame != nullptr ? frame->opline : nullptr;
    Site& site = sites_[reinterpret_cast<uintptr_t>(opline) / sizeof(zend_op) % sites_.size()];
    if (site.opline != opline || (site.wait != wait_ && site.roots < kRootsAtRecurringSite)) {
        site = {opline, wait_, 0};
    }
    site.roots = std::min(site.roots + 1, kRootsAtRecurringSite);
    return site.roots == kRootsAtRecurringSite;
}

// No count leaves a raised threshold as it is. So one overflow lowers it, and the next raises it again.
std::optional<int> Overflows::put_off(SafePointLevel level, bool is_safe_point) {
    const size_t blanks = padding_.count();
    const uint32_t threshold = collector_status().threshold;
    const bool was_lowered = threshold < std::exchange(threshold_, threshold);
    const bool is_suitable = blanks == 0 || (level == SafePointLevel::Safe && is_at_recurring_site());
    const int most_waits = blanks > 0 ? kMostWaitsWithBlanks : kMostWaitsWithout;
    if (is_suitable && !was_lowered && (is_safe_point || passed_over_++ >= most_waits)) {
        ++wait_;
        passed_over_ = 0;
        threshold_ = 0;
        return std::nullopt;
    }
    // A destructor may make many more roots, and each would have the stack looked at.
    const size_t room = level == SafePointLevel::Safe ? 1 : 16;
    padding_.set_count(blanks - std::min(blanks, room));
    return was_lowered ? 0 : kCountThatLowersThreshold;
}

}  // namespace gcignore

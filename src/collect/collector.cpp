#include "gcignore/collect/collector.h"

#include "gcignore/zend/destructors.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// The collector takes the temporaries of running calls out of the buffer, and moves the last roots into their
// places. So many blanks go there in the sentinel's stead.
constexpr size_t kBlanksBehindSentinel = 8;
// So many take about half a millisecond.
constexpr size_t kMostSpareBlanks = 20'000;

}  // namespace

// The census sees the end of marking only if the sentinel is the last root. Where that would take far more
// blanks than there are roots, it counts too few scans for once.
void Collector::post_sentinel(Census* census) {
    if (census == nullptr) {
        sentinel_.post(nullptr);
        return;
    }
    census->begin_collection();
    padding_.close_gaps(padding_.roots() + kMostSpareBlanks);
    sentinel_.post(census);
    padding_.set_count(padding_.count() + kBlanksBehindSentinel);
}

Collection Collector::collect(const Exposure& exposure, bool is_safe_point, Census* census) {
    const uint32_t runs = collector_status().runs;
    // Batches are sized by their time, and this part of it would be no less for a smaller one.
    if (census == nullptr) {
        padding_.set_count(0);
    }
    const Seconds start = now();
    hider_.put_back();
    Collection result;
    result.roots = padding_.roots();
    // A protected buffer takes no roots: after a fatal error, or if the collector was never enabled.
    const bool has_sentinel = result.roots > 0 && !gc_protected();
    has_sentinel ? post_sentinel(census) : padding_.set_count(0);
    if (has_sentinel && is_safe_point) {
        big_arrays_.mask(sentinel_, exposure);
    }

    prepare_frame_for_destructors();
    const DestructorWatch watch;
    hider_.begin_collection(exposure);
    result.freed = static_cast<size_t>(std::max(collector_hook.next()(), 0));
    result.opened = hider_.end_collection();
    sentinel_.dismiss();
    padding_.collection_ended();
    const bool has_pinned = pins_.collection_ended();
    ran_destructors_ = watch.saw_any() || collector_status().runs - runs > 1 || has_pinned;
    if (has_sentinel && census != nullptr) {
        census->end_collection(result);
    }

    // Garbage takes at least as long to free as to scan, so what scanning took beyond the rest was waste.
    result.time = now() - start;
    const Seconds scanning = has_sentinel ? std::min(sentinel_.scanning(), result.time) : 0;
    result.waste = result.freed > 0 ? std::max(0.0, 2 * scanning - result.time) : scanning;
    return result;
}

}  // namespace gcignore

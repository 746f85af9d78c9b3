#include "gcignore/collect/collector.h"

#include <utility>

#include "gcignore/zend/root_buffer.h"

namespace gcignore {

Collection Collector::collect(const Exposure& exposure) {
    if (!announces_) {
        return run(exposure, true);
    }
    announced_ = exposure;
    announced_result_ = {};
    gc_collect_cycles();
    announced_.reset();
    return announced_result_;
}

std::optional<int> Collector::serve_announced() {
    if (!announced_) {
        return std::nullopt;
    }
    const Collection result = run(*std::exchange(announced_, std::nullopt), true);
    announced_result_ = result;
    return static_cast<int>(result.freed);
}

Collection Collector::collect_in_place(const Exposure& exposure) {
    return run(exposure, false);
}

Collection Collector::run(const Exposure& exposure, bool is_safe_point) {
    const zend_gc_status before = collector_status();
    const Seconds start = now();
    hider_.put_back();
    // A protected buffer takes no roots: after a fatal error, or if the collector was never enabled.
    const bool has_sentinel = before.num_roots > 0 && !gc_protected();
    if (has_sentinel) {
        sentinel_.post();
        if (is_safe_point) {
            big_arrays_.mask(sentinel_, exposure);
        }
    }

    const DestructorWatch watch;
    hider_.begin_collection(exposure);
    const int freed = collector_hook.next()();
    hider_.end_collection();
    sentinel_.dismiss();
    const bool has_pinned = pins_.collection_ended();
    ran_destructors_ = watch.saw_any() || collector_status().runs - before.runs > 1 || has_pinned;

    // Garbage takes at least as long to free as to scan, so what scanning took beyond the rest was waste.
    const Seconds time = now() - start;
    const Seconds scanning = has_sentinel ? std::min(sentinel_.scanning(), time) : 0;
    const Seconds waste = freed > 0 ? std::max(0.0, 2 * scanning - time) : scanning;
    return {time, waste, before.num_roots, static_cast<size_t>(std::max(freed, 0))};
}

}  // namespace gcignore

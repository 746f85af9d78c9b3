// Runs PHP's collector, which makes every decision to free. It runs destructors, which may call anything.
#pragma once

#include "gcignore/collect/big_arrays.h"
#include "gcignore/collect/pins.h"
#include "gcignore/zend/hook.h"
#include "gcignore/zend/padding.h"

namespace gcignore {

// Our link in the chain of gc_collect_cycles hooks. It is the outermost, so that profilers see each
// collection that runs, and none that we put off.
inline Hook<int()> collector_hook;

class Collector {
public:
    Collector(Hider& hider, Pins& pins, BigArrays& big_arrays, Padding& padding)
        : hider_(hider), pins_(pins), big_arrays_(big_arrays), padding_(padding) {}

    // Only at a safe point does it read more than PHP would, to skip big arrays. Pins are left due. `census`
    // may be null.
    Collection collect(const Exposure& exposure, bool is_safe_point = true, Census* census = nullptr);

    // Whether the last collection may have run PHP code, or left pins that will.
    [[nodiscard]] bool ran_destructors() const { return ran_destructors_; }

    // Before a fatal error is reported, since that can run PHP code and never returns.
    void abandon() { sentinel_.dismiss(); }

private:
    void post_sentinel(Census* census);

    Hider& hider_;
    Pins& pins_;
    BigArrays& big_arrays_;
    Padding& padding_;
    Sentinel sentinel_;
    bool ran_destructors_ = false;
};

}  // namespace gcignore

// Runs PHP's collector, which makes every decision to free. It runs destructors, which may call anything.
#pragma once

#include "gcignore/collect/big_arrays.h"
#include "gcignore/collect/pins.h"
#include "gcignore/zend/hook.h"

namespace gcignore {

// Our link in the chain of gc_collect_cycles hooks.
inline Hook<int()> collector_hook;

class Collector {
public:
    Collector(Hider& hider, Pins& pins, BigArrays& big_arrays)
        : hider_(hider), pins_(pins), big_arrays_(big_arrays) {}

    // Whether collections go through the whole chain of hooks, so that profilers above us see them. Not if
    // those have already seen the call that we are serving.
    void announce(bool announces) { announces_ = announces; }

    // At a safe point. Pins are left due.
    Collection collect(const Exposure& exposure);

    // Anywhere that PHP would collect, since it reads nothing more than PHP would.
    Collection collect_in_place(const Exposure& exposure);

    // For our hook. If collect() is on its way down the chain, runs the collection and gives its count.
    std::optional<int> serve_announced();

    // Whether the last collection may have run PHP code, or left pins that will.
    [[nodiscard]] bool ran_destructors() const { return ran_destructors_; }

    // Before a fatal error is reported, since that can run PHP code and never returns.
    void abandon() { sentinel_.dismiss(); }

private:
    Collection run(const Exposure& exposure, bool is_safe_point);

    Hider& hider_;
    Pins& pins_;
    BigArrays& big_arrays_;
    Sentinel sentinel_;
    std::optional<Exposure> announced_;
    Collection announced_result_;
    bool announces_ = false;
    bool ran_destructors_ = false;
};

}  // namespace gcignore

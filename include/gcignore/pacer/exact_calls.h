// For a script that calls gc_collect_cycles() in automatic mode, and must get all that stock PHP would free.
//
// That takes a trace of the whole heap, unless frozen objects have gone on becoming roots since the last
// call. Then the collector starts from the roots as in stock PHP, and stops at what a pre-mark has reached.
#pragma once

#include <utility>

#include "gcignore/pacer/action.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class ExactCalls {
public:
    // Whether it is cheaper to keep the roots of frozen objects than to trace at the next call.
    [[nodiscard]] bool keeps_roots(const Sample& sample) const {
        return are_frequent_ && opened_ <= kScansPerTrace * sample.object_slots;
    }

    // How many values to pre-mark. Now and then none, to measure what stock PHP would scan.
    [[nodiscard]] size_t pre_mark() const { return collections_ % kUnmarkedEvery == 0 ? 0 : values_; }

    void called(const Sample& sample) {
        are_frequent_ = std::exchange(roots_, 0) <= kScansPerTrace * sample.object_slots;
        opened_ = 0;
    }

    // Roots that a collection or a freeze has dealt with between two calls.
    void passed(size_t roots) { roots_ += std::min(roots, SIZE_MAX - roots_); }

    // After any collection that saw through frozen objects from the roots. The pre-mark grows while the
    // collector scans more than it reads, and shrinks slowly to find out when it can.
    void collected(const Collection& exact) {
        const size_t scanned = exact.opened - std::min(exact.opened, exact.freed);
        stock_scan_ = pre_mark() == 0 ? scanned : stock_scan_;
        const bool is_short = pre_mark() == values_ && scanned > values_;
        values_ = std::min(stock_scan_ / 2, is_short ? 2 * values_ + 1 : values_ - values_ / 64);
        opened_ += scanned;
        ++collections_;
    }

private:
    // Four times the truth, so that a program which alternates loses a quarter at most.
    static constexpr size_t kScansPerTrace = 2;
    static constexpr size_t kUnmarkedEvery = 256;

    size_t roots_ = SIZE_MAX;
    size_t opened_ = 0;
    bool are_frequent_ = false;
    size_t values_ = 0;
    size_t stock_scan_ = 0;
    size_t collections_ = 0;
};

}  // namespace gcignore

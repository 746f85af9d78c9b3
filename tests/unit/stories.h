// Made-up runs for the tests of the report and its verdict.
#pragma once

#include <gtest/gtest.h>

#include "gcignore/report/advice.h"

namespace gcignore {

constexpr size_t kMebibyte = size_t{1} << 20U;

// A run of one second that leaves an empty heap.
struct Story {
    Story() {
        run.time = 1;
        run.heap.emplace();
    }

    void collect(Seconds length, size_t freed, Seconds waste, bool is_called = false) {
        Pause pause;
        pause.did(Pause::Kind::Young, freed);
        pause.length = length;
        pause.waste = waste;
        pause.is_called = is_called;
        statistics.add(pause);
        profile.collected(length);
    }

    Run run;
    Statistics statistics;
    Profile profile;
};

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

}  // namespace gcignore

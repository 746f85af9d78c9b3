// gcignore.report: watches a request's collections and writes the report at its end.
#pragma once

#include <cstdio>

#include "gcignore/core/profile.h"

namespace gcignore {

class Reporter {
public:
    // Opens the destination now, so that a wrong path is known before a long run and not after it.
    void begin_request();
    void end_request();

    [[nodiscard]] bool is_on() const { return destination_ != nullptr; }

    // Around each collection, while is_on().
    void sample_if_due();
    void collected(Seconds pause, size_t freed) { profile_.collected(pause, freed); }

private:
    std::FILE* destination_ = nullptr;
    Seconds start_ = 0;
    Profile profile_;
};

}  // namespace gcignore

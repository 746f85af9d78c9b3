// Names the paths that keep growing, for the log and status(). It surveys the heap each time that the memory
// in use has reached a new height, as far as its share of the CPU time allows.
#pragma once

#include <memory>

#include "gcignore/analysis/analysis.h"
#include "gcignore/report/log.h"
#include "gcignore/report/survey.h"

namespace gcignore {

class Alarm {
public:
    Alarm(const Settings& settings, Reader& reader, Allocator& allocator, Analyser& analyser, Log& log)
        : settings_(settings), reader_(reader), allocator_(allocator), analyser_(analyser), log_(log) {}

    // Anywhere. If so, work() is to follow at a safe point.
    bool is_due() { return log_.is_open() && wants_slice(); }

    // One slice. Runs no PHP code.
    void work();

    // Largest first.
    const std::vector<Growth>& growing();

private:
    static constexpr size_t kFirstSurvey = size_t{2} << 20U;

    bool wants_slice();
    void follow_memory(Seconds time);
    [[nodiscard]] Seconds cpu_time() const;
    void earn();
    void advance(Deadline& deadline);
    void announce(SiteId id, const Literals& literals);

    const Settings& settings_;
    Reader& reader_;
    Allocator& allocator_;
    Analyser& analyser_;
    Log& log_;

    // Made for the first survey.
    std::unique_ptr<Sites> sites_;
    std::unique_ptr<Survey> survey_;
    // Found by the last survey, and still to be named.
    std::vector<SiteId> piles_;
    std::vector<Growth> growing_;

    // The memory in use at which the next survey begins.
    size_t due_memory_ = kFirstSurvey;
    // It comes down if the most that was in use for a while lies far below it.
    size_t highest_ = 0;
    Seconds while_ = 1;
    std::optional<Seconds> while_began_;

    Seconds next_slice_ = -kForever;
    // The CPU time that has been earned and not spent, and when it was last added to.
    Seconds credit_ = 0;
    std::optional<Seconds> earned_at_;
};

}  // namespace gcignore

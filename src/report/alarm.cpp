#include "gcignore/report/alarm.h"

#include "gcignore/support/allocation.h"
#include "gcignore/system/process.h"

namespace gcignore {
namespace {

// The promise is 2%. The rest is for the polls, and for the caches that a slice leaves cold.
constexpr double kCpuShare = 0.015;
constexpr Seconds kMostCredit = 0.1;
constexpr Seconds kShortestSlice = 100e-6;
// A slice may come straight after a pause of the collector's.
constexpr double kShareOfPause = 0.25;

// Samples are as wide as the credit allows.
constexpr Seconds kCreditPerWidth = 20e-6;
constexpr double kLeastWidth = 16;
constexpr double kMostWidth = 1024;

constexpr size_t kLeastStep = size_t{1} << 20U;
// A row goes when its next rise is this many times overdue.
constexpr double kOverdue = 3;
constexpr Seconds kShortestAlarm = 1;

// Steps get shorter towards three quarters of the limit, so that a leak has shown itself by then.
size_t next_height(size_t memory) {
    const size_t goal = Allocator::limit() / 4 * 3;
    const size_t step = goal > memory ? std::min(memory / 6, (goal - memory) / 6) : memory / 16;
    return memory + std::max(step, kLeastStep);
}

}  // namespace

Seconds Alarm::cpu_time() const {
    return settings_.test_clock ? *settings_.test_clock : thread_cpu_time();
}

// The CPU time starts again in the child of a fork.
void Alarm::earn() {
    const Seconds time = cpu_time();
    credit_ = std::min(credit_ + kCpuShare * std::max(time - earned_at_.value_or(time), 0.0), kMostCredit);
    earned_at_ = time;
}

// Each while is twice as long as the last, so memory that goes up and down brings ever fewer surveys.
void Alarm::follow_memory(Seconds time) {
    highest_ = std::max(highest_, zend_memory_usage(false));
    while_began_ = while_began_.value_or(time);
    if (time >= *while_began_ + while_) {
        due_memory_ = std::min(due_memory_, std::max(next_height(highest_), kFirstSurvey));
        highest_ = 0;
        while_began_ = time;
        while_ *= 2;
    }
}

bool Alarm::wants_slice() {
    if (!earned_at_) {
        earn();
    }
    const Seconds time = settings_.time();
    follow_memory(time);
    if (time < next_slice_ || (!survey_ && piles_.empty() && zend_memory_usage(false) < due_memory_)) {
        return false;
    }
    earn();
    // Also if no safe point follows.
    next_slice_ = time + std::max(kShortestSlice - credit_, kShortestSlice / 4) / kCpuShare;
    return credit_ >= kShortestSlice;
}

void Alarm::work() {
    const Seconds start = cpu_time();
    const Seconds budget = kShareOfPause * settings_.pause;
    Deadline deadline(settings_.test_clock ? budget : std::min(budget, credit_));
    // A get_gc handler lists a container on PHP's heap.
    Allocator::lift_limit();
    if (!try_allocating([&] { advance(deadline); })) {
        survey_.reset();
        sites_.reset();
        piles_.clear();
        growing_.clear();
    }
    release_get_gc_buffer();
    allocator_.restore_limit();
    const Seconds end = cpu_time();
    credit_ -= end - start;
    next_slice_ = settings_.time() + (end - start);
}

void Alarm::advance(Deadline& deadline) {
    if (!survey_ && piles_.empty()) {
        due_memory_ = next_height(zend_memory_usage(false));
        if (!sites_) {
            sites_ = std::make_unique<Sites>();
        }
        const double width = std::clamp(credit_ / kCreditPerWidth, kLeastWidth, kMostWidth);
        survey_ = std::make_unique<Survey>(reader_, *sites_, static_cast<uint32_t>(width));
    }
    if (survey_) {
        if (!survey_->advance(deadline)) {
            return;
        }
        survey_.reset();
        piles_ = sites_->end_survey(settings_.time());
    }
    for (; !piles_.empty(); piles_.pop_back()) {
        if (!sites_->has_key_in_path(piles_.back())) {
            announce(piles_.back(), Literals());
        } else if (analyser_.learn_literals(deadline)) {
            announce(piles_.back(), analyser_.literals());
        } else {
            return;
        }
    }
}

void Alarm::announce(SiteId id, const Literals& literals) {
    Site& site = (*sites_)[id];
    const size_t memory = zend_memory_usage(false);
    const Seconds span = std::max(site.last.time - site.marks[2].time, kShortestSlice);
    Growth row;
    row.site = id;
    row.path = sites_->path_of(id, literals);
    row.bytes = static_cast<size_t>(std::min(site.last.bytes, static_cast<double>(memory)));
    row.bytes_per_second = (site.last.bytes - site.marks[2].bytes) / span;
    row.expires = site.last.time + std::max(kShortestAlarm, kOverdue * (site.last.time - site.marks[1].time));

    double rate = row.bytes_per_second;
    growing_.erase(std::remove_if(growing_.begin(), growing_.end(),
                                  [id](const Growth& other) { return other.site == id; }),
                   growing_.end());
    for (const Growth& other : growing()) {
        rate += other.bytes_per_second;
    }
    if (const size_t limit = Allocator::limit(); PG(memory_limit) > 0) {
        row.seconds_to_limit = static_cast<double>(limit - std::min(limit, memory)) / rate;
    }
    if (site.last.bytes >= 2 * site.logged_bytes) {
        site.logged_bytes = site.last.bytes;
        log_.growing(row);
    }
    const auto is_smaller = [&](const Growth& other) { return other.bytes < row.bytes; };
    growing_.insert(std::find_if(growing_.begin(), growing_.end(), is_smaller), row);
}

const std::vector<Growth>& Alarm::growing() {
    const auto is_over = [this](const Growth& row) {
        return !sites_ || settings_.time() > row.expires || (*sites_)[row.site].rises == 0 ||
               zend_memory_usage(false) < row.bytes / 2;
    };
    growing_.erase(std::remove_if(growing_.begin(), growing_.end(), is_over), growing_.end());
    return growing_;
}

}  // namespace gcignore

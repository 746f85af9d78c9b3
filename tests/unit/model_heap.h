// A heap of numbers for the pacer to work on, with a clock that only work advances.
#pragma once

#include <deque>
#include <functional>

#include "gcignore/pacer/pacer.h"

namespace gcignore {

// Objects come in cohorts, which die together.
class ModelHeap {
public:
    static constexpr size_t kObjectSize = 100;

    // In scans of one live object.
    static constexpr double kFree = 2;
    static constexpr double kFreeze = 0.3;
    static constexpr double kTrace = 0.5;
    static constexpr double kTraceDead = 1.5;

    struct Cohort {
        size_t objects = 0;
        // The step of the program at which they die.
        size_t dies_at = SIZE_MAX;
        // What each holds.
        size_t bytes = 0;
        size_t descriptors = 0;
        size_t resident = 0;

        bool is_dead = false;
        size_t scans = 0;
        std::optional<double> frozen_at{};
        bool is_sticky = false;
    };

    // While it is visible, each collection reaches all the visible objects through it.
    bool has_hub = true;
    size_t memory_limit = 0;
    size_t container_limit = 0;
    size_t descriptor_limit = 0;
    // Makes each piece of work take longer, as a busy machine does.
    std::function<double()> slowness = [] { return 1.0; };

    std::deque<Cohort> cohorts;
    size_t roots = 0;
    // Live arrays among the roots, which no freeze removes.
    size_t array_roots = 0;
    size_t free_slots = 0;
    size_t threshold = kStockRoots + 1;
    Seconds clock = 0;

    // All the work so far, in scans.
    double work = 0;
    size_t young_collections = 0;
    size_t traced = 0;

    void add(const Cohort& cohort) {
        cohorts.push_back(cohort);
        roots += cohort.objects;
        opened_ += cohort.objects * cohort.descriptors;
    }

    // Frozen objects make no roots.
    void age(size_t step) {
        for (Cohort& cohort : cohorts) {
            if (!cohort.is_dead && cohort.dies_at <= step) {
                cohort.is_dead = true;
                roots += !cohort.frozen_at && cohort.scans > 0 ? cohort.objects : 0;
            }
        }
    }

    [[nodiscard]] Sample read(bool automatic) const {
        Sample sample;
        sample.now = clock;
        sample.usage = {Usage{kBase, memory_limit}, Usage{kBase, 0}, Usage{3, descriptor_limit}, Usage()};
        for (const Cohort& cohort : cohorts) {
            sample.usage[kMemory].used += cohort.objects * (kObjectSize + cohort.bytes);
            sample.usage[kResident].used += cohort.objects * cohort.resident;
            sample.usage[kDescriptors].used += cohort.objects * cohort.descriptors;
            sample.object_slots += cohort.objects;
            sample.hidden += cohort.frozen_at ? cohort.objects : 0;
            sample.unscanned += !cohort.frozen_at && cohort.scans == 0 ? cohort.objects : 0;
        }
        sample.object_slots += free_slots;
        sample.container_limit = container_limit;
        sample.opened = opened_;
        sample.roots = roots + array_roots;
        sample.threshold = threshold;
        sample.frozen = automatic ? sample.hidden : 0;
        sample.automatic = automatic;
        return sample;
    }

    Outcome execute(const Action& action) {
        switch (action.kind) {
            case Action::Kind::Young:
                return {Progress::Finished, collect_young()};
            case Action::Kind::Thaw:
                return thaw();
            case Action::Kind::Freeze:
                return freeze(action);
            case Action::Kind::Full:
                return advance_full(action);
            case Action::Kind::Rescue:
                reach_.reset();
                collect_young();
                return advance_full({Action::Kind::Full, kForever, action.reason, Reach::All, true});
            default:
                return {};
        }
    }

    Collection collect_young() {
        Collection young;
        young.roots = roots + array_roots;
        auto waste = static_cast<double>(array_roots);
        for (Cohort& cohort : cohorts) {
            if (cohort.frozen_at) {
                continue;
            }
            if (cohort.is_dead) {
                young.freed += std::exchange(cohort.objects, 0);
                continue;
            }
            const bool is_new = cohort.scans == 0;
            const bool is_rescanned = !is_new && has_hub && !is_hub_frozen_;
            cohort.scans += is_new || is_rescanned ? 1 : 0;
            young.visible += cohort.objects;
            young.new_survivors += is_new ? cohort.objects : 0;
            young.rescanned += is_rescanned ? cohort.objects : 0;
            young.rescans += (cohort.scans - 1) * cohort.objects;
        }
        waste += static_cast<double>(young.new_survivors + young.rescanned);
        young.waste = spend(waste);
        young.time = young.waste + spend(kFree * static_cast<double>(young.freed));
        roots = array_roots = 0;
        ++young_collections;
        drop_empty_cohorts();
        return young;
    }

private:
    static constexpr size_t kBase = size_t{1} << 20U;

    Seconds spend(double scans) {
        const Seconds time = scans * kScanTime * slowness();
        work += scans;
        clock += time;
        return time;
    }

    void drop_empty_cohorts() {
        const auto is_empty = [](const Cohort& cohort) { return cohort.objects == 0; };
        cohorts.erase(std::remove_if(cohorts.begin(), cohorts.end(), is_empty), cohorts.end());
    }

    Outcome freeze(const Action& action) {
        const Seconds end = clock + action.budget;
        is_hub_frozen_ = true;
        for (Cohort& cohort : cohorts) {
            if (cohort.frozen_at) {
                continue;
            }
            if (clock > end) {
                return {Progress::Running};
            }
            cohort.frozen_at = action.stock_collections;
            spend(kFreeze * static_cast<double>(cohort.objects));
        }
        Outcome outcome;
        outcome.roots_removed = std::exchange(roots, 0);
        return outcome;
    }

    Outcome thaw() {
        is_hub_frozen_ = false;
        for (Cohort& cohort : cohorts) {
            const size_t thawed = std::exchange(cohort.frozen_at, std::nullopt) ? cohort.objects : 0;
            cohort.is_sticky = false;
            roots += thawed;
            spend(kFreeze * static_cast<double>(thawed));
        }
        return {};
    }

    // Returns the share of the old objects that the sample of a partial trace shows to have died.
    double begin_full(Reach reach) {
        size_t sticky = 0;
        size_t lost = 0;
        to_trace_ = 0;
        for (Cohort& cohort : cohorts) {
            const bool is_skipped = reach == Reach::Partial && cohort.is_sticky;
            sticky += is_skipped ? cohort.objects : 0;
            lost += is_skipped && cohort.is_dead ? cohort.objects : 0;
            traced += is_skipped ? 0 : cohort.objects;
            to_trace_ +=
                is_skipped ? 0 : static_cast<double>(cohort.objects) * (cohort.is_dead ? kTraceDead : kTrace);
            cohort.is_sticky = is_skipped || (reach != Reach::All && !cohort.is_dead);
            // A candidate is told from later garbage by its time of death.
            cohort.dies_at = cohort.is_dead && !is_skipped ? 0 : cohort.dies_at;
        }
        reach_ = reach;
        return static_cast<double>(lost) / static_cast<double>(sticky + 1);
    }

    Outcome advance_full(const Action& action) {
        const Seconds end = clock + action.budget;
        Outcome outcome{Progress::Running};
        outcome.lost_share = reach_ != action.reach ? begin_full(action.reach) : 0;
        if (outcome.lost_share > 0) {
            return outcome;
        }
        constexpr double kStep = 1000;
        for (; to_trace_ > 0; to_trace_ -= kStep) {
            if (clock > end) {
                return outcome;
            }
            spend(std::min(kStep, to_trace_));
            outcome.roots_removed += std::exchange(array_roots, 0);
        }
        outcome.progress = Progress::Finished;
        for (Cohort& cohort : cohorts) {
            if (!cohort.frozen_at || cohort.dies_at != 0) {
                continue;
            }
            if (!action.frees || (clock > end && outcome.died > 0)) {
                outcome.progress = Progress::Traced;
                break;
            }
            spend(kFree * static_cast<double>(cohort.objects));
            outcome.bytes_freed += cohort.objects * (kObjectSize + cohort.bytes);
            outcome.spared +=
                (action.stock_collections - *cohort.frozen_at) * static_cast<double>(cohort.objects);
            outcome.died += std::exchange(cohort.objects, 0);
        }
        outcome.collection.freed = outcome.died;
        drop_empty_cohorts();
        reach_ = outcome.progress == Progress::Finished ? std::nullopt : reach_;
        return outcome;
    }

    bool is_hub_frozen_ = false;
    size_t opened_ = 0;
    std::optional<Reach> reach_;
    double to_trace_ = 0;
};

}  // namespace gcignore

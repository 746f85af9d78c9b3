#include "gcignore/report/advice.h"

#include "gcignore/report/causes.h"
#include "gcignore/support/text.h"

namespace gcignore {
namespace {

// A change is worth trying if the collector has this share of the run, or if it pauses this long.
constexpr double kSmallShare = 0.03;
constexpr Seconds kLongPause = 0.01;
// Automatic mode saves 60 to 95% of the time that the benchmark's programs spend on live values.
constexpr double kSavedWaste = 0.7;
// Its own work, to freeze and trace a heap that grows, takes up to this share of those programs' runs.
constexpr double kOwnWork = 0.13;
// A value that reference counting frees still has to be freed.
constexpr double kSavedFreeing = 0.5;
// Breaking cycles is a change of code, often a library's, so it has to save more than a setting.
constexpr double kWorthOfChange = 0.04;
// Less garbage than either of these is not what fills the memory.
constexpr size_t kMuchGarbage = size_t{1} << 20U;
constexpr double kLargeShareOfMemory = 0.1;
constexpr size_t kNamedClasses = 3;
// In a run that has not died, a smaller holder is not named.
constexpr size_t kLargeHolding = size_t{4} << 20U;
// Fewer dead objects of an extension are not what fills the native memory.
constexpr size_t kManyNativeObjects = 8;

constexpr const char* kInSettings = "in php.ini, or after -d on the command line";

double share_of(double part, double whole) {
    return part > 0 ? part / std::max(part, whole) : 0;
}

double garbage_share(const Findings& heap) {
    return share_of(static_cast<double>(heap.garbage.bytes), static_cast<double>(heap.memory));
}

bool has_much_garbage(const Findings& heap) {
    return heap.garbage.bytes >= kMuchGarbage && garbage_share(heap) >= kLargeShareOfMemory;
}

std::string amount_of_garbage(const Findings& heap) {
    return memory_size(heap.garbage.bytes) + " of the " +
           memory_size(std::max(heap.memory, heap.garbage.bytes)) + " in use is garbage";
}

std::string memory_saving(const Findings& heap) {
    return "up to " + whole_percent(garbage_share(heap)) + " of the run's memory";
}

// Empty, or a sentence with a space before it.
std::string makers_of_cycles(const Findings& findings) {
    const std::vector<Findings::Class>& classes = findings.garbage.classes;
    std::string names;
    for (size_t index = 0; index < std::min(classes.size(), kNamedClasses); ++index) {
        names += (index > 0 ? ", " : "") + classes[index].name;
    }
    return names.empty() ? "" : " The cycles are made by " + names + ".";
}

class Adviser {
public:
    Adviser(const Run& run, const Statistics& statistics, const Profile& profile)
        : run_(run), statistics_(statistics), profile_(profile) {}

    [[nodiscard]] Advice advise() const {
        if (run_.died_at_limit) {
            return on_death();
        }
        if (has_native_garbage()) {
            return on_native_garbage();
        }
        // What the collector's time calls for comes first, and the memory is only mentioned.
        Advice advice = on_collector();
        const std::optional<Cause> cause = cause_of_size();
        if (cause && advice.kind == Advice::Kind::None && cause->bytes >= kMuchMemory / 2) {
            const std::string off = run_.collector_enabled ? ""
                                                           : " The collector is off, and only " +
                                                                 amount_of_garbage(*run_.heap) + ".";
            return on_cause(cause->finding + " No collector can free that." + off, *cause);
        }
        advice.finding += cause ? " " + cause->finding : sampled_holders();
        advice.finding += advice.kind == Advice::Kind::None ? chunks_at_exit() : "";
        return advice;
    }

private:
    [[nodiscard]] Advice on_collector() const {
        // A loop that switches the collector off in order to call it itself has not given up on garbage.
        if (!run_.collector_enabled &&
            (statistics_.collections() == 0 || run_.since_collection > run_.time / 2) &&
            (is_small(statistics_.all.time) || (run_.heap && has_much_garbage(*run_.heap)))) {
            return on_collector_off();
        }
        if (is_small(statistics_.all.time) && statistics_.all.longest_pause < kLongPause) {
            return nothing("The collector's share is small, so gcignore will not help" +
                           std::string(run_.automatic ? " any further." : "."));
        }
        const bool wastes = !is_small(statistics_.waste) || statistics_.waste > statistics_.all.time / 2;
        if (wastes && statistics_.called_waste > statistics_.waste / 2 &&
            (!run_.automatic || run_.explicit_full)) {
            return on_explicit_calls();
        }
        if (run_.automatic) {
            return on_automatic_mode();
        }
        if (statistics_.all.freed == 0) {
            return on_nothing_freed();
        }
        return statistics_.waste > statistics_.all.time / 2 ? on_scanning() : on_real_garbage();
    }

    static Advice on_cause(std::string finding, const Cause& cause) {
        return {Advice::Kind::Memory, std::move(finding), cause.attempt, "up to " + memory_size(cause.bytes),
                cause.place};
    }

    // At exit the chunks may be empty only because the program has let go of its variables.
    [[nodiscard]] std::optional<Cause> cause_of_size() const {
        if (!run_.heap) {
            return std::nullopt;
        }
        const Findings& heap = *run_.heap;
        std::optional<Cause> cause = native_memory(heap, kMuchMemory);
        cause = cause ? cause : compiled_code(heap, kMuchMemory);
        cause = cause || run_.moment == Run::Moment::Ended ? cause : unused_chunks(heap, kMuchMemory);
        const std::optional<Cause> held =
            heap_with_holders(run_, profile_) == &heap ? held_memory(heap) : std::nullopt;
        if (cause && held) {
            cause->finding += " " + held->finding;
        }
        return cause ? cause : held;
    }

    [[nodiscard]] std::string chunks_at_exit() const {
        const bool is_due =
            run_.moment == Run::Moment::Ended && run_.heap && unused_chunks(*run_.heap, kMuchMemory);
        return is_due ? " At exit the allocator's chunks have " + memory_size(run_.heap->uses.unused) +
                            " of unused space. If the program runs on long after its peak, gc_mem_caches() "
                            "gives back what it can."
                      : "";
    }

    [[nodiscard]] std::string sampled_holders() const {
        const Findings* heap = heap_with_holders(run_, profile_);
        const std::optional<Cause> held = heap != nullptr ? held_memory(*heap) : std::nullopt;
        return held ? " In a sample, " + held->finding : "";
    }

    // PHP's collector counts roots, and knows nothing of what an extension has allocated for them.
    [[nodiscard]] bool has_native_garbage() const {
        if (run_.automatic || !run_.heap || !native_memory(*run_.heap, kMuchMemory)) {
            return false;
        }
        const Findings::Garbage& garbage = run_.heap->garbage;
        return garbage.native.count >= kManyNativeObjects && garbage.leaked <= garbage.objects / 2 &&
               (run_.moment == Run::Moment::Running || garbage.largest_piece <= garbage.objects / 2);
    }

    [[nodiscard]] Advice on_native_garbage() const {
        const Findings& heap = *run_.heap;
        const std::string finding = "The process has " + memory_size(heap.uses.native) +
                                    " of native memory, and " + grouped(heap.garbage.native.count) +
                                    " objects of " + heap.garbage.native.name +
                                    " wait in garbage for a collection." + makers_of_cycles(heap);
        const std::string saving = "up to " + memory_size(heap.uses.native);
        return unless_obstructed(
            run_.collector_enabled
                ? Advice{Advice::Kind::Memory, finding, "gcignore.auto=1", saving, kInSettings}
                : switch_on(finding + " The collector is off.", saving));
    }

    [[nodiscard]] double share(Seconds time) const { return share_of(time, run_.time); }
    [[nodiscard]] bool is_small(Seconds time) const { return share(time) < kSmallShare; }

    [[nodiscard]] std::string time_saving(Seconds time) const {
        const std::string amount = (share(time) < 0.01 ? "" : "about ") + whole_percent(share(time));
        return amount + " of the run";
    }

    [[nodiscard]] Seconds freeing_time() const {
        return statistics_.all.time - statistics_.upkeep.time - statistics_.waste;
    }

    [[nodiscard]] Seconds gain_of_automatic_mode() const {
        return std::min(statistics_.waste * kSavedWaste, statistics_.waste - run_.time * kOwnWork);
    }

    [[nodiscard]] std::string saving_of_automatic_mode() const {
        const Seconds gain = gain_of_automatic_mode();
        const Seconds longest = statistics_.all.longest_pause;
        const std::string doubtful =
            "no more than " + percentage(share(statistics_.waste)) + " of the run, and may cost some instead";
        return (is_small(gain) ? doubtful : time_saving(gain)) +
               (longest >= kLongPause ? "; shortens pauses that now take up to " + duration(longest) : "");
    }

    static Advice nothing(std::string finding) {
        Advice advice;
        advice.finding = std::move(finding);
        return advice;
    }

    // For advice that needs automatic mode.
    [[nodiscard]] Advice unless_obstructed(Advice advice) const {
        if (run_.obstacle != nullptr) {
            advice.finding +=
                " Automatic mode cannot run as PHP is set up now: " + std::string(run_.obstacle) + ".";
            advice.place += ", once that is changed";
        }
        return advice;
    }

    [[nodiscard]] Advice on_death() const {
        const std::string death = "The program died at memory_limit";
        const size_t collections = statistics_.collections();
        const std::string timing = collections == 0 ? " No collection ever ran."
                                                    : " Collections came too late: the last ended " +
                                                          duration(run_.since_collection) + " before.";
        if (!run_.heap) {
            return on_death_unread(death);
        }
        const Findings& heap = *run_.heap;
        if (!has_much_garbage(heap)) {
            return on_death_without_garbage(death + ", and only " + amount_of_garbage(heap) + ".");
        }
        const std::string finding = death + ", and " + amount_of_garbage(heap) + "." + makers_of_cycles(heap);
        const std::string saving = memory_saving(heap) + ", so that it can go on";
        if (heap.garbage.leaked > heap.garbage.objects / 2) {
            return {Advice::Kind::Memory, finding + " Hidden objects keep most of it.",
                    "\\GcIgnore\\collect_full();", saving,
                    "after the program drops objects that it has hidden"};
        }
        if (run_.automatic) {
            return {Advice::Kind::Memory,
                    finding + " No collection could run before the allocation that failed.",
                    "gc_collect_cycles();", saving, "before the line that the error names"};
        }
        if (!run_.collector_enabled) {
            return unless_obstructed(switch_on(finding + " The collector is off." + timing, saving));
        }
        return unless_obstructed(
            {Advice::Kind::Memory, finding + timing, "gcignore.auto=1", saving, kInSettings});
    }

    [[nodiscard]] Advice on_death_without_garbage(const std::string& death) const {
        // Less than a few chunks are unused in any heap.
        constexpr size_t kFewChunks = size_t{6} << 20U;
        const Findings& heap = *run_.heap;
        const std::optional<Cause> held = held_memory(heap);
        std::optional<Cause> cause = compiled_code(heap, kMuchGarbage);
        if (const std::optional<Cause> unused = unused_chunks(heap, kFewChunks); unused && !cause) {
            cause = unused;
            // The allocator has given back what it could before it failed.
            cause->attempt = "a higher memory_limit, or values that fill the chunks better";
            cause->place = "keep large values under 1 MiB or over 2 MiB, and lower the peaks";
        }
        cause = cause ? cause : unseen_memory(heap, kMuchGarbage);
        if (cause) {
            return on_cause(death + " " + cause->finding + (held ? " " + held->finding : ""), *cause);
        }
        const std::string finding = death + " The rest is alive, so no collector can help.";
        if (!held) {
            return {Advice::Kind::Memory, finding, "a higher memory_limit, or holding less",
                    "nothing of the run, but lets it go on", kInSettings};
        }
        Advice advice = on_cause(finding + " " + held->finding, *held);
        advice.attempt += ", or a higher memory_limit";
        return advice;
    }

    [[nodiscard]] Advice on_death_unread(const std::string& death) const {
        const std::string finding = death + " at a moment when its heap could not be read.";
        if (run_.automatic) {
            return {Advice::Kind::Memory, finding, "a higher memory_limit",
                    "nothing of the run, but lets it go on", kInSettings};
        }
        return unless_obstructed({Advice::Kind::Memory, finding, "gcignore.auto=1",
                                  "whatever share of the run's memory is garbage", kInSettings});
    }

    [[nodiscard]] Advice switch_on(const std::string& finding, const std::string& saving) const {
        const std::string call = "in place of gc_disable(), or at the top of the script";
        if (run_.automatic) {
            return {Advice::Kind::Memory, finding, "gc_enable();", saving, call};
        }
        return {Advice::Kind::Memory, finding, "gc_enable(); with gcignore.auto=1", saving,
                "the call " + call + "; the setting " + kInSettings};
    }

    [[nodiscard]] Advice on_collector_off() const {
        if (!run_.heap) {
            return nothing("The collector is off, and the heap could not be read for garbage.");
        }
        const Findings& heap = *run_.heap;
        if (!has_much_garbage(heap)) {
            return nothing("The collector is off, and only " + amount_of_garbage(heap) +
                           ", so gcignore will not help.");
        }
        const std::string finding =
            "The collector is off, and " + amount_of_garbage(heap) + "." + makers_of_cycles(heap);
        // Garbage that piles up is in many pieces. A heap that was in use to the end is mostly in one.
        if (run_.moment == Run::Moment::Ended && heap.garbage.largest_piece > heap.garbage.objects / 2) {
            return {
                Advice::Kind::Memory,
                finding + " Most of it is in one piece, which may have been in use until the program ended.",
                "echo \\GcIgnore\\report();", memory_saving(heap) + " if that report finds it dead too",
                "where the program uses the most memory"};
        }
        return unless_obstructed(switch_on(finding, memory_saving(heap)));
    }

    [[nodiscard]] Advice on_explicit_calls() const {
        return unless_obstructed(
            {Advice::Kind::Scanning,
             "The program's " + grouped(statistics_.called.runs) + " calls of gc_collect_cycles() take " +
                 whole_percent(share(statistics_.called.time)) +
                 " of the run, and scan live values again and again. With this setting they skip old "
                 "objects, whose dead cycles are then freed later.",
             run_.automatic ? "gcignore.explicit_full=0" : "gcignore.auto=1 gcignore.explicit_full=0",
             run_.automatic ? time_saving(statistics_.called_waste * kSavedWaste)
                            : saving_of_automatic_mode(),
             kInSettings});
    }

    [[nodiscard]] Advice on_automatic_mode() const {
        const Seconds freeing = freeing_time();
        if (statistics_.all.freed > 0 && freeing > statistics_.all.time / 2 && !is_small(freeing)) {
            return on_real_garbage();
        }
        return nothing("Automatic mode is on, and the collector's work takes " +
                       whole_percent(share(statistics_.all.time)) + " of the run.");
    }

    [[nodiscard]] Advice on_nothing_freed() const {
        const Seconds unasked = statistics_.all.time - statistics_.upkeep.time - statistics_.called.time;
        const std::string finding =
            "Collections freed nothing in the whole run. If no input makes this program drop cycles, it can "
            "simply call gc_disable(), which saves " +
            time_saving(unasked) + ". Automatic mode is safe either way.";
        if (gain_of_automatic_mode() < unasked / 2 && !is_small(unasked)) {
            return {Advice::Kind::Scanning, finding, "gc_disable();", time_saving(unasked),
                    "at the top of the script; if other inputs may drop cycles, set gcignore.auto=1 instead"};
        }
        return unless_obstructed(
            {Advice::Kind::Scanning, finding, "gcignore.auto=1", saving_of_automatic_mode(), kInSettings});
    }

    [[nodiscard]] Advice on_scanning() const {
        const std::string finding = "Collections spend " +
                                    whole_percent(share_of(statistics_.waste, statistics_.all.time)) +
                                    " of their time on live values.";
        return unless_obstructed(
            {Advice::Kind::Scanning, finding, "gcignore.auto=1", saving_of_automatic_mode(), kInSettings});
    }

    [[nodiscard]] Advice on_real_garbage() const {
        const Seconds freeing = freeing_time();
        const std::string finding = "The pauses free real garbage, so hiding will not help.";
        const std::string saving = time_saving(freeing * kSavedFreeing);
        const Findings* sample = profile_.sample_of_garbage() ? &*profile_.sample_of_garbage() : nullptr;
        if (sample == nullptr && run_.heap && !run_.heap->garbage.classes.empty()) {
            sample = &*run_.heap;
        }
        if (share(freeing * kSavedFreeing) < kWorthOfChange) {
            return nothing(finding + (sample != nullptr ? makers_of_cycles(*sample) : "") +
                           " Making fewer cycles would save too little of the run to notice.");
        }
        if (sample == nullptr) {
            return {Advice::Kind::Cycles, finding + " No sample has caught an object of it.",
                    "making fewer cycles", saving,
                    "where objects or array references are made to point back to their holders"};
        }
        return {Advice::Kind::Cycles, finding + makers_of_cycles(*sample),
                "breaking the cycle " + sample->garbage.cycle, saving,
                "unset one of these links where the program is done with a " +
                    sample->garbage.classes.front().name +
                    ", or make it a WeakReference; then ask again, since any other cycle keeps the cost"};
    }

    const Run& run_;
    const Statistics& statistics_;
    const Profile& profile_;
};

}  // namespace

const Findings* heap_with_holders(const Run& run, const Profile& profile) {
    const Findings* heap = run.heap ? &*run.heap : nullptr;
    const std::optional<Findings>& sample = profile.sample_of_holders();
    const bool is_blurred = run.moment == Run::Moment::Ended && !run.died_at_limit;
    if (sample &&
        (heap == nullptr || (is_blurred && sample->largest_holding() > 2 * heap->largest_holding()))) {
        heap = &*sample;
    }
    return heap != nullptr && heap->largest_holding() >= kLargeHolding ? heap : nullptr;
}

Advice advise(const Run& run, const Statistics& statistics, const Profile& profile) {
    return Adviser(run, statistics, profile).advise();
}

}  // namespace gcignore

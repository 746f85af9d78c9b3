#include "gcignore/core/report.h"

#include "gcignore/core/text.h"

namespace gcignore {
namespace {

constexpr double kSmallShare = 0.03;
constexpr Seconds kLongPause = 0.01;
constexpr double kBarLength = 30;

// printf's "%.1f" would follow the script's setlocale().
std::string one_decimal(double value) {
    const auto tenths = static_cast<size_t>(value * 10 + 0.5);  // NOLINT(bugprone-incorrect-roundings)
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

std::string duration(Seconds time) {
    if (time < 1e-3) {
        return one_decimal(time * 1e6) + " us";
    }
    return time < 1 ? one_decimal(time * 1e3) + " ms" : one_decimal(time) + " s";
}

std::string number(size_t value) {
    std::string digits = std::to_string(value);
    for (size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

// Cells aligned to the right, then free text.
std::string row(std::initializer_list<std::string> cells, const std::string& text) {
    constexpr size_t kWidth = 12;
    std::string line;
    for (const std::string& cell : cells) {
        line += std::string(kWidth - std::min(cell.size(), kWidth), ' ') + " " + cell;
    }
    return line + (text.empty() ? "" : "  " + text) + "\n";
}

std::string histogram(const Profile& profile) {
    constexpr std::array<const char*, Profile::kBounds.size() + 1> kLabels = {"< 0.1 ms", "< 1 ms", "< 10 ms",
                                                                              "< 100 ms", "< 1 s",  ">= 1 s"};
    std::string text = "\nPauses\n" + row({"length", "count", "total"}, "");
    for (size_t bin = 0; bin < kLabels.size(); ++bin) {
        const Totals& totals = profile.histogram()[bin];
        if (totals.runs > 0) {
            const double share = totals.time > 0 ? totals.time / profile.totals().time : 0;
            text += row({kLabels[bin], number(totals.runs), duration(totals.time)},
                        std::string(static_cast<size_t>(share * kBarLength), '#'));
        }
    }
    return text;
}

std::string plan(const Profile::Sample& sample) {
    std::string text = "\nPlan, sampled at " + duration(sample.at) + ", before a pause of " +
                       duration(sample.pause) + " that made " + number(sample.findings.scan) + " visits\n";
    if (sample.findings.suggestions.empty()) {
        return text + "    Hiding a class would save few of them.\n";
    }
    text += row({"saves", "objects"}, "class");
    for (const Findings::Suggestion& step : sample.findings.suggestions) {
        const std::string name = printable_class(step.name);
        text += row({number(step.saves), number(step.count)}, name + (step.in_cycles ? " (in cycles)" : ""));
        text += step.path == name ? "" : row({"", ""}, "  via " + step.path);
    }
    return text;
}

std::string classes(const Findings& findings) {
    std::string text =
        "\nLargest classes in that sample\n" + row({"bytes", "objects", "with table"}, "class");
    for (const Findings::Class& use : findings.classes) {
        text += row({number(use.bytes), number(use.count), number(use.property_tables)},
                    printable_class(use.name));
    }
    return text;
}

std::string leaks(const Run& run) {
    if (!run.leaks || run.leaks->empty()) {
        return run.leaks ? "\nLeaks at exit: none\n" : "\nLeaks at exit: not checked, after an error\n";
    }
    std::string text = "\nLeaks at exit, which GcIgnore\\collect_full() would free\n";
    text += row({"bytes", "objects"}, "class");
    for (const Findings::Leak& leak : *run.leaks) {
        text += row({number(leak.bytes), number(leak.count)},
                    printable_class(leak.name) + ", kept by hidden " + printable_class(leak.responsible));
    }
    // php_request_shutdown destroys global variables before RSHUTDOWN.
    return text + "    These include what the program let go of only as it ended.\n";
}

std::string next_step(const Profile& profile) {
    if (!profile.slowest_sample() || profile.slowest_sample()->findings.suggestions.empty()) {
        return profile.slowest_sample() ? "\nThere is no class to hide, so gcignore will not help.\n"
                                        : "\nThe run was too short for a sample. Try gcignore.auto=1.\n";
    }
    std::string arguments;
    std::string notes;
    bool in_cycles = false;
    for (const Findings::Suggestion& step : profile.slowest_sample()->findings.suggestions) {
        in_cycles = in_cycles || step.in_cycles;
        // Source code cannot name an anonymous class.
        if (printable(step.name) == step.name) {
            arguments += (arguments.empty() ? "\\" : ", \\") + step.name + "::class";
        } else {
            notes += "Call gc_ignore() on each " + printable_class(step.name) + ".\n";
        }
    }
    if (in_cycles) {
        notes += "Hidden objects in cycles stay in memory, once dropped, until GcIgnore\\collect_full().\n";
    }
    if (arguments.empty()) {
        return "\n" + notes;
    }
    return "\n" + notes + "Try gcignore.auto=1, or run this whenever many such objects have been made:\n" +
           "    \\GcIgnore\\freeze(" + arguments + ");\n";
}

}  // namespace

std::string write_report(const Run& run, const Profile& profile) {
    const Totals& totals = profile.totals();
    const Seconds run_time = std::max(run.elapsed - profile.sampling_time(), totals.time);
    const double share = totals.time > 0 ? totals.time / run_time : 0;

    std::string text = "gcignore report for " + printable(run.name) + "\n\n";
    text += "Collector: " + one_decimal(share * 100) + "% of " + duration(run_time) +
            "; collections: " + number(totals.runs) + "; longest pause: " + duration(totals.longest_pause) +
            "; freed: " + number(totals.freed) + "\n";
    if (totals.runs > 0) {
        text += "Sampling took " + duration(profile.sampling_time()) + " more.\n" + histogram(profile);
    }
    const bool is_small = share < kSmallShare;
    const bool has_advice = !is_small || totals.longest_pause >= kLongPause;
    if (has_advice && profile.slowest_sample()) {
        text += plan(*profile.slowest_sample()) + classes(profile.slowest_sample()->findings);
    }
    text += leaks(run);
    if (is_small) {
        text += "\nThe collector's share is small, so gcignore will not help";
        text += has_advice ? " the run time. It can only shorten the pauses.\n" : ".\n";
    }
    return has_advice ? text + next_step(profile) : text;
}

}  // namespace gcignore

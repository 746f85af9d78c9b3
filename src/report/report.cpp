#include "gcignore/report/report.h"

#include "gcignore/support/text.h"

namespace gcignore {
namespace {

constexpr double kBarLength = 30;
constexpr size_t kLineLength = 100;

// Cells aligned to the right, then free text.
std::string row(std::initializer_list<std::string> cells, const std::string& text) {
    constexpr size_t kWidth = 12;
    std::string line;
    for (const std::string& cell : cells) {
        line += std::string(kWidth - std::min(cell.size(), kWidth), ' ') + " " + cell;
    }
    return line + (text.empty() ? "" : "  " + text) + "\n";
}

// Breaks lines between words.
std::string paragraph(std::string_view text) {
    std::string lines;
    for (size_t end = 0;
         text.size() > kLineLength && (end = text.rfind(' ', kLineLength)) != std::string_view::npos;) {
        lines += std::string(text.substr(0, end)) + "\n";
        text.remove_prefix(end + 1);
    }
    return lines + std::string(text) + "\n";
}

std::string heading(const Run& run, const Statistics& statistics) {
    const Totals& all = statistics.all;
    return "gcignore report for " + run.name + "\nProcess " + std::to_string(run.process) + ", thread " +
           std::to_string(run.thread) + (run.command.empty() ? "" : ": " + run.command) +
           "\n\nCollector: " + percentage(all.time > 0 ? all.time / run.time : 0) + " of " +
           duration(run.time) + "; collections: " + grouped(statistics.collections()) +
           "; longest pause: " + duration(all.longest_pause) + "; freed: " + grouped(all.freed) + "\n";
}

std::string histogram(const Statistics& statistics) {
    std::string text = "\nPauses\n" + row({"up to", "count", "total"}, "");
    for (size_t bin = 0; bin < kBounds.size(); ++bin) {
        const Totals& totals = statistics.bins[bin];
        if (totals.runs > 0) {
            const double share = totals.time > 0 ? totals.time / statistics.all.time : 0;
            const Seconds most = kBounds[bin].most < kForever ? kBounds[bin].most : totals.longest_pause;
            text += row({duration(most), grouped(totals.runs), duration(totals.time)},
                        std::string(static_cast<size_t>(share * kBarLength), '#'));
        }
    }
    return text;
}

// The plan as code.
std::string calls(const std::vector<Findings::Suggestion>& steps) {
    std::string arguments;
    std::string text;
    bool in_cycles = false;
    for (const Findings::Suggestion& step : steps) {
        in_cycles = in_cycles || step.in_cycles;
        if (step.is_nameable) {
            arguments += (arguments.empty() ? "\\" : ", \\") + step.name + "::class";
        } else {
            text += "    Call gc_ignore() on each " + step.name + ".\n";
        }
    }
    if (!arguments.empty()) {
        text +=
            "    To hide them by hand, run this whenever many such objects have been made:\n"
            "        \\GcIgnore\\freeze(" +
            arguments + ");\n";
    }
    if (in_cycles) {
        text +=
            "    Hidden objects in cycles stay in memory, once dropped, until GcIgnore\\collect_full().\n";
    }
    return text;
}

std::string plan(const std::string& title, const Findings& findings) {
    std::string text = "\n" + title + " " + grouped(findings.scan) + " visits\n";
    if (findings.suggestions.empty()) {
        return text + "    Hiding a class would save few of them.\n";
    }
    text += row({"saves", "objects"}, "class");
    for (const Findings::Suggestion& step : findings.suggestions) {
        const std::string& name = step.name;
        text +=
            row({grouped(step.saves), grouped(step.count)}, name + (step.in_cycles ? " (in cycles)" : ""));
        text += step.path == name ? "" : row({"", ""}, "  via " + step.path);
    }
    return text + calls(findings.suggestions);
}

std::string arrays(const Findings& findings) {
    std::string text = "\nBig arrays in that sample\n" + row({"elements"}, "path");
    for (const Findings::Array& array : findings.arrays) {
        text += row({grouped(array.elements)}, array.path + (array.is_skipped ? " (skipped)" : ""));
    }
    return findings.arrays.empty() ? "" : text;
}

std::string classes(const std::string& title, const Findings& findings) {
    std::string text = "\n" + title + "\n" + row({"bytes", "objects", "with table"}, "class");
    for (const Findings::Class& use : findings.classes) {
        text += row({grouped(use.bytes), grouped(use.count), grouped(use.property_tables)}, use.name);
    }
    return findings.classes.empty() ? "" : text;
}

// The sample with the slowest pause, or else the heap that report() has just read.
std::string scanning(const Run& run, const Profile& profile) {
    const std::optional<Profile::Sample>& sample = profile.slowest_sample();
    if (!sample && (run.moment == Run::Moment::Ended || !run.heap)) {
        return "";
    }
    const Findings& findings = sample ? sample->findings : *run.heap;
    const std::string title = sample ? "Plan, sampled at " + duration(sample->at) + ", before a pause of " +
                                           duration(sample->pause) + " that made"
                                     : "Plan, sampled now, when a collection would make";
    return plan(title, findings) + arrays(findings) + classes("Largest classes in that sample", findings);
}

std::string garbage(const std::string& when, const Findings& findings) {
    const Findings::Garbage& garbage = findings.garbage;
    if (garbage.classes.empty()) {
        return "";
    }
    std::string text = "\nGarbage " + when + ": " + memory_size(garbage.bytes) + " in " +
                       grouped(garbage.objects) + " objects, of which these are on cycles\n" +
                       row({"bytes", "objects"}, "class");
    for (const Findings::Class& use : garbage.classes) {
        text += row({grouped(use.bytes), grouped(use.count)}, use.name);
    }
    return text + "    Such as " + garbage.cycle + "\n";
}

std::string moment(const Run& run) {
    return run.died_at_limit ? "at the limit" : run.moment == Run::Moment::Ended ? "at exit" : "now";
}

// php_request_shutdown destroys global variables before RSHUTDOWN.
std::string with_caveat(const Run& run, const std::string& table) {
    const bool is_due = run.moment == Run::Moment::Ended && !run.died_at_limit && !table.empty();
    return table + (is_due ? "    These include what the program let go of only as it ended.\n" : "");
}

std::string memory(const std::string& when, const Findings& findings) {
    const Findings::Memory& uses = findings.uses;
    std::string text = "\nMemory " + when + "\n" +
                       row({"live", "garbage", "code", "other", "unused", "native"}, "") +
                       row({memory_size(uses.live), memory_size(uses.garbage), memory_size(uses.code),
                            memory_size(uses.other), memory_size(uses.unused), memory_size(uses.native)},
                           "");
    text +=
        findings.holders.empty() ? "" : "\nLargest holders " + when + "\n" + row({"bytes", "count"}, "path");
    for (const Findings::Holder& holder : findings.holders) {
        text += row({grouped(holder.bytes), grouped(holder.count)}, holder.path);
    }
    return text;
}

// Whoever calls report() is shown the memory, however little it is.
std::string holders(const Run& run, const Profile& profile, Advice::Kind kind) {
    const Findings* own = run.heap ? &*run.heap : nullptr;
    const Findings* heap = heap_with_holders(run, profile);
    if (heap == nullptr && (kind == Advice::Kind::Memory || run.moment == Run::Moment::Running)) {
        heap = own;
    }
    return heap != nullptr ? memory(heap == own ? moment(run) : "in a sample", *heap) : "";
}

std::string hidden_garbage(const Run& run) {
    std::string text = "\nHidden garbage " + moment(run);
    if (!run.heap || run.heap->leaks.empty()) {
        return text + (run.heap ? ": none\n" : ": not checked, after an error or in a collection\n");
    }
    text += ", which GcIgnore\\collect_full() would free\n" + row({"bytes", "objects"}, "class");
    for (const Findings::Leak& leak : run.heap->leaks) {
        text += row({grouped(leak.bytes), grouped(leak.count)},
                    leak.name + ", kept by hidden " + leak.responsible);
    }
    return with_caveat(run, text);
}

// The tables that bear on the advice.
std::string evidence(const Run& run, const Profile& profile, Advice::Kind kind) {
    if (kind == Advice::Kind::Cycles && profile.sample_of_garbage()) {
        return garbage("in a sample", *profile.sample_of_garbage());
    }
    if (kind == Advice::Kind::Cycles || kind == Advice::Kind::Memory) {
        return run.heap ? classes("Largest classes " + moment(run), *run.heap) +
                              with_caveat(run, garbage(moment(run), *run.heap))
                        : "";
    }
    return kind == Advice::Kind::Scanning || run.moment == Run::Moment::Running ? scanning(run, profile) : "";
}

std::string verdict(const Advice& advice) {
    const std::string text =
        "\n" + paragraph("Verdict: " + advice.finding) + "    Try:   " + advice.attempt + "\n";
    return advice.kind == Advice::Kind::None
               ? text
               : text + "    Saves: " + advice.saving + "\n    Where: " + advice.place + "\n";
}

}  // namespace

std::string write_report(const Run& run, const Statistics& statistics, const Profile& profile) {
    const Advice advice = advise(run, statistics, profile);
    std::string text = heading(run, statistics);
    text +=
        profile.sampling_time() > 0 ? "Sampling took " + duration(profile.sampling_time()) + " more.\n" : "";
    text += statistics.all.runs > 0 ? histogram(statistics) : "";
    return text + evidence(run, profile, advice.kind) + holders(run, profile, advice.kind) +
           hidden_garbage(run) + verdict(advice);
}

bool is_idle(const Run& run, const Statistics& statistics, const Profile& profile) {
    return statistics.collections() == 0 && (!run.heap || run.heap->leaks.empty()) &&
           advise(run, statistics, profile).kind == Advice::Kind::None;
}

}  // namespace gcignore

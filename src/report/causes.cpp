#include "gcignore/report/causes.h"

#include <algorithm>

#include "gcignore/support/text.h"

namespace gcignore {
namespace {

constexpr size_t kNamedHolders = 3;

std::string part_of(size_t bytes, size_t whole) {
    const double share =
        static_cast<double>(bytes) / static_cast<double>(std::max({whole, bytes, size_t{1}}));
    return memory_size(bytes) + " (" + whole_percent(share) + ")";
}

}  // namespace

std::optional<Cause> held_memory(const Findings& heap) {
    constexpr size_t kLeastBytes = size_t{1} << 20U;
    constexpr size_t kLeastPart = 10;
    Cause cause;
    for (size_t index = 0; index < std::min(heap.holders.size(), kNamedHolders); ++index) {
        const Findings::Holder& holder = heap.holders[index];
        if (holder.bytes >= std::max(kLeastBytes, heap.memory / kLeastPart)) {
            cause.finding +=
                (index > 0 ? "; " : "") + holder.path + " holds " + part_of(holder.bytes, heap.memory);
            cause.bytes += holder.bytes;
        }
    }
    if (cause.bytes == 0) {
        return std::nullopt;
    }
    cause.finding += ".";
    cause.attempt = "holding less in " + heap.holders.front().path;
    cause.place = "where the program adds to it; if it grows with each job or request, that is the leak";
    return cause;
}

std::optional<Cause> compiled_code(const Findings& heap, size_t least) {
    const Findings::Memory& uses = heap.uses;
    if (uses.code < std::max(least, uses.live)) {
        return std::nullopt;
    }
    return Cause{"Most of the memory is compiled code, " + part_of(uses.code, heap.memory) +
                     ", which PHP frees only when the request ends.",
                 "compiling each piece of code once",
                 "where the program calls eval(), or includes a file again and again", uses.code};
}

std::optional<Cause> unused_chunks(const Findings& heap, size_t least) {
    const Findings::Memory& uses = heap.uses;
    if (uses.unused < std::max(least, uses.reserved() / 3)) {
        return std::nullopt;
    }
    return Cause{
        "The allocator's chunks have " + part_of(uses.unused, uses.reserved()) +
            " of unused space, which counts against memory_limit. A few survivors of a peak can keep "
            "a chunk of 2 MiB, and a value of just over 1 MiB takes a whole one.",
        "gc_mem_caches();",
        "after each peak; if the space stays unused, lower the peak, or keep large values under 1 MiB",
        uses.unused};
}

std::optional<Cause> unseen_memory(const Findings& heap, size_t least) {
    const Findings::Memory& uses = heap.uses;
    if (uses.other < std::max(least, uses.live + uses.code)) {
        return std::nullopt;
    }
    return Cause{part_of(uses.other, heap.memory) +
                     " of the memory is in no value that can be read: a running call, a temporary or an "
                     "extension has it.",
                 "working on less at a time", "in the calls that return or buffer much data", uses.other};
}

std::optional<Cause> native_memory(const Findings& heap, size_t least) {
    const Findings::Memory& uses = heap.uses;
    if (uses.native < std::max(least, uses.reserved())) {
        return std::nullopt;
    }
    return Cause{"The process has " + memory_size(uses.native) +
                     " of native memory, outside PHP's heap and memory_limit.",
                 "holding fewer objects of extensions",
                 "where the program keeps documents, images, results or handles", uses.native};
}

std::string summary_at_limit(const Findings& heap) {
    const Findings::Memory& uses = heap.uses;
    const size_t whole = uses.reserved();
    std::vector<Findings::Holder> parts = heap.holders;
    parts.resize(std::min(parts.size(), kNamedHolders));
    parts.insert(parts.end(), {{"garbage", uses.garbage},
                               {"compiled code", uses.code},
                               {"unused chunk space", uses.unused},
                               {"other", uses.other}});
    std::stable_sort(parts.begin(), parts.end(),
                     [](const auto& one, const auto& other) { return one.bytes > other.bytes; });
    std::string text = "gcignore: memory_limit reached with " + memory_size(whole) + ": ";
    for (size_t index = 0; index < parts.size() && (index == 0 || parts[index].bytes >= whole / 50);
         ++index) {
        text += (index > 0 ? "; " : "") + parts[index].path + " " + part_of(parts[index].bytes, whole);
    }
    return text;
}

}  // namespace gcignore

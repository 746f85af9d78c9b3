#include "gcignore/inspect/reporting.h"

#include <cerrno>
#include <cstring>
#include <utility>

#include "gcignore/core/allocation.h"
#include "gcignore/core/report.h"
#include "gcignore/core/text.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/store.h"

#include <SAPI.h>

namespace gcignore {
namespace {

constexpr size_t kRows = 10;
constexpr size_t kBytesPerObject = 128;

size_t heap_size() {
    return object_slots() + zend_memory_usage(false) / kBytesPerObject;
}

}  // namespace

// Once, where a server would repeat it for each request. A script's error handler never sees this level.
void Reporter::warn_unwritable(int error) {
    if (!std::exchange(has_warned_, true)) {
        zend_error(E_CORE_WARNING, "gcignore.report: cannot write to \"%s\": %s", settings_.report.c_str(),
                   std::strerror(error));  // NOLINT(concurrency-mt-unsafe)
    }
}

// A fatal error may have left the heap half changed. The type of the last error outlives its request, and
// the message does not.
bool Reporter::heap_is_readable() const {
    const bool has_failed = PG(last_error_message) != nullptr && (PG(last_error_type) & E_FATAL_ERRORS) != 0;
    return !hider_.collecting() && !has_failed && !CG(unclean_shutdown);
}

std::optional<std::vector<Findings::Leak>> Reporter::leaks_at_exit() {
    if (hider_.count_up_to(Hiding::Ignored) == 0) {
        return std::vector<Findings::Leak>();
    }
    std::optional<Findings> findings = heap_is_readable() ? analyser_.analyze_leaks(kRows) : std::nullopt;
    return findings ? std::optional(std::move(findings->leaks)) : std::nullopt;
}

void Reporter::begin_request() {
    const std::string& path = settings_.report;
    if (path.empty()) {
        return;
    }
    destination_ = path == kStandardError ? stderr : std::fopen(path.c_str(), "a");
    if (destination_ == nullptr) {
        warn_unwritable(errno);
    } else if (destination_ != stderr) {
        // A buffer would cut a long report into several writes.
        static_cast<void>(std::setvbuf(destination_, nullptr, _IONBF, 0));
    }
    start_ = now();
}

bool Reporter::wants_sample() const {
    return destination_ != nullptr && profile_.wants_sample(now() - start_, heap_size()) &&
           collector_status().num_roots > 0 && heap_is_readable();
}

void Reporter::sample() {
    const Seconds start = now();
    std::optional<Findings> findings = analyser_.analyze(kRows);
    profile_.sampled(std::move(findings), start - start_, heap_size(), now() - start);
}

void Reporter::paused(const Pause& pause) {
    if (destination_ != nullptr && pause.kind != Pause::Kind::Upkeep) {
        profile_.collected(pause.length, pause.freed);
    }
}

void Reporter::end_request() {
    std::FILE* destination = std::exchange(destination_, nullptr);
    if (destination == nullptr) {
        return;
    }
    int error = ENOMEM;
    static_cast<void>(try_allocating([&] {
        const char* script = SG(request_info).path_translated;
        const std::string text =
            write_report({script != nullptr ? script : "PHP", now() - start_, leaks_at_exit()}, profile_) +
            "\n";
        // In one piece, so that the reports of several processes do not mix.
        const bool written = std::fwrite(text.data(), 1, text.size(), destination) == text.size();
        error = written ? 0 : errno;
    }));
    if (destination != stderr && std::fclose(destination) != 0) {
        error = errno;
    }
    if (error != 0) {
        warn_unwritable(error);
    }
}

}  // namespace gcignore

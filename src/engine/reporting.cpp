#include "gcignore/engine/reporting.h"

#include <cerrno>
#include <cstring>

#include "gcignore/core/allocation.h"
#include "gcignore/core/report.h"
#include "gcignore/core/text.h"
#include "gcignore/engine/analysis.h"
#include "gcignore/engine/root_buffer.h"
#include "gcignore/engine/state.h"
#include "gcignore/engine/store.h"

#include <SAPI.h>

namespace gcignore {
namespace {

constexpr size_t kRows = 10;
constexpr size_t kBytesPerObject = 128;

// Once, where a server would repeat it for each request. A script's error handler never sees this level.
void warn_unwritable(int error) {
    if (!std::exchange(state().warned_of_report, true)) {
        zend_error(E_CORE_WARNING, "gcignore.report: cannot write to \"%s\": %s",
                   state().settings.report.c_str(), std::strerror(error));  // NOLINT(concurrency-mt-unsafe)
    }
}

// A fatal error may have left the heap half changed. The type of the last error outlives its request, and
// the message does not.
bool heap_is_readable() {
    const bool has_failed = PG(last_error_message) != nullptr && (PG(last_error_type) & E_FATAL_ERRORS) != 0;
    return !state().collecting && !has_failed && !CG(unclean_shutdown);
}

std::optional<std::vector<Findings::Leak>> leaks_at_exit() {
    if (state().count_up_to(Hiding::Ignored) == 0) {
        return std::vector<Findings::Leak>();
    }
    std::optional<Findings> findings = heap_is_readable() ? analyze_leaks(kRows) : std::nullopt;
    return findings ? std::optional(std::move(findings->leaks)) : std::nullopt;
}

}  // namespace

void Reporter::begin_request() {
    const std::string& path = state().settings.report;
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

void Reporter::sample_if_due() {
    const Seconds start = now();
    const size_t size = object_slots() + zend_memory_usage(false) / kBytesPerObject;
    if (profile_.wants_sample(start - start_, size) && collector_status().num_roots > 0 &&
        heap_is_readable()) {
        std::optional<Findings> findings = analyze(kRows);
        profile_.sampled(std::move(findings), start - start_, size, now() - start);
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

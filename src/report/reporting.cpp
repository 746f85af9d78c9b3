#include "gcignore/report/reporting.h"

#include "gcignore/hiding/shared_buffers.h"
#include "gcignore/report/report.h"
#include "gcignore/support/allocation.h"
#include "gcignore/system/identity.h"
#include "gcignore/system/process.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/store.h"
#include "gcignore/zend/text.h"

#include <SAPI.h>

namespace gcignore {
namespace {

constexpr size_t kRows = 10;
constexpr size_t kBytesPerObject = 128;
// In a smaller heap nobody asks who holds it.
constexpr size_t kLargeHeap = size_t{4} << 20U;

size_t heap_size() {
    return object_slots() + zend_memory_usage(false) / kBytesPerObject;
}

// The type of the last error outlives its request, and the message does not.
bool has_had_fatal_error() {
    return PG(last_error_message) != nullptr && (PG(last_error_type) & E_FATAL_ERRORS) != 0;
}

// Someone has started this one, and waits for its report however little it says.
bool is_command() {
#ifdef ZTS
    if (!tsrm_is_main_thread()) {
        return false;
    }
#endif
    return std::string_view(sapi_module.name) == "cli";
}

// A query string and arguments are left out, since they may hold secrets. A word such as `queue:work` stays.
std::string command_of(const sapi_request_info& request) {
    if (request.request_method != nullptr) {
        const std::string_view uri = request.request_uri != nullptr ? request.request_uri : "";
        return request.request_method + (" " + std::string(uri.substr(0, uri.find('?'))));
    }
    const std::string_view word = request.argc > 1 ? request.argv[1] : "-";
    const bool is_subcommand =
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyz:-") == std::string_view::npos &&
        word.find('-') != 0;
    return std::string(request.argc > 0 ? request.argv[0] : "") +
           (is_subcommand ? " " + std::string(word) : "");
}

void make_names_printable(Findings& findings) {
    for (Findings::Suggestion& step : findings.suggestions) {
        step.is_nameable = printable(step.name) == step.name;
        step.name = printable_class(step.name);
    }
    for (Findings::Leak& leak : findings.leaks) {
        leak.name = printable_class(leak.name);
        leak.responsible = printable_class(leak.responsible);
    }
    for (std::vector<Findings::Class>* classes : {&findings.classes, &findings.garbage.classes}) {
        for (Findings::Class& use : *classes) {
            use.name = printable_class(use.name);
        }
    }
    findings.garbage.native.name = printable_class(findings.garbage.native.name);
}

}  // namespace

// A fatal error may have left the heap half changed.
bool Reporter::heap_is_readable() const {
    return !hider_.collecting() && !has_had_fatal_error() && !CG(unclean_shutdown);
}

std::optional<Findings> Reporter::read_heap(const Inquiry& inquiry) {
    std::optional<Findings> findings = analyser_.analyze(inquiry);
    if (findings && !try_allocating([&] { make_names_printable(*findings); })) {
        findings.reset();
    }
    return findings;
}

void Reporter::begin_request() {
    start_ = last_collection_ = now();
    channel_.open();
}

bool Reporter::wants_sample() const {
    return channel_.is_open() && profile_.wants_sample(now() - start_, heap_size()) &&
           collector_status().num_roots > 0 && heap_is_readable();
}

void Reporter::sample() {
    const Seconds start = now();
    const size_t memory = zend_memory_usage(false);
    const bool wants_holders = memory >= 2 * std::max(kLargeHeap, memory_at_holders_);
    memory_at_holders_ = wants_holders ? memory : memory_at_holders_;
    std::optional<Findings> findings = read_heap({kRows, true, true, wants_holders});
    profile_.sampled(std::move(findings), start - start_, heap_size(), now() - start);
}

const std::optional<Findings>& Reporter::read_at_limit(bool is_wanted) {
    has_died_at_limit_ = true;
    if ((is_wanted || channel_.is_open()) && !hider_.collecting() && !CG(unclean_shutdown)) {
        const Seconds start = now();
        heap_at_limit_ = read_heap({kRows, false, channel_.is_open(), true, true});
        leave_out(now() - start);
    }
    return heap_at_limit_;
}

void Reporter::paused(const Pause& pause) {
    statistics_.add(pause);
    if (pause.kind != Pause::Kind::Upkeep) {
        last_collection_ = now();
        profile_.collected(pause.length);
    }
}

// Reading a large heap takes a while, and most requests end with nothing there that the verdict could use.
bool Reporter::needs_heap_at_exit(const Run& run) const {
    return hider_.count_up_to(Hiding::Ignored) > 0 || !run.collector_enabled ||
           zend_memory_usage(true) > kLargeHeap || (is_zend_mm() && resident_size() >= kMuchMemory) ||
           (statistics_.all.freed > 0 && !profile_.sample_of_garbage());
}

Run Reporter::describe_run(Run::Moment moment) {
    const sapi_request_info& request = SG(request_info);
    Run run;
    run.name = request.path_translated != nullptr ? printable(request.path_translated) : "PHP";
    run.command = printable(command_of(request));
    run.process = process_id();
    run.thread = thread_id();
    run.moment = moment;
    run.died_at_limit = has_died_at_limit_;
    run.time = std::max(now() - start_ - profile_.sampling_time() - reading_time_, statistics_.all.time);
    run.since_collection = now() - last_collection_;
    run.collector_enabled = gc_enabled();
    run.obstacle = obstacle_to_automatic_mode();
    run.automatic = settings_.automatic && run.obstacle == nullptr;
    run.explicit_full = settings_.explicit_full;

    const bool is_running = moment == Run::Moment::Running;
    if (run.died_at_limit) {
        run.heap = heap_at_limit_;
    } else if (heap_is_readable() && (is_running || needs_heap_at_exit(run))) {
        run.heap = read_heap({kRows, is_running, true, true});
    } else if (!is_running && !needs_heap_at_exit(run)) {
        run.heap.emplace();
    }
    return run;
}

std::string Reporter::report_now() {
    return write_report(describe_run(Run::Moment::Running), statistics_, profile_);
}

// The program is in the middle of its work, and must not hang on a reader that has stalled.
void Reporter::send(const std::string& report) {
    if (!channel_.is_open() || channel_.write(report + "\n", Outlet::Patience::GivesUp)) {
        Outlet standard_error;
        standard_error.open_stream(2);
        static_cast<void>(standard_error.write(report + "\n", Outlet::Patience::GivesUp));
    }
}

void Reporter::end_request() {
    if (!channel_.is_open()) {
        return;
    }
    std::error_code error = std::make_error_code(std::errc::not_enough_memory);
    static_cast<void>(try_allocating([&] {
        const Run run = describe_run(Run::Moment::Ended);
        error =
            !is_command() && is_idle(run, statistics_, profile_)
                ? std::error_code()
                : channel_.write(write_report(run, statistics_, profile_) + "\n", Outlet::Patience::Waits);
    }));
    channel_.close();
    if (error) {
        channel_.warn(error);
    }
}

}  // namespace gcignore

// A test-only extension that makes collections happen at chosen moments. It counts ticks: opcodes, or
// statements under a JIT, which a handler for opcodes would switch off.
//
//   forcing.roots=1        The possible roots of a chosen tick overflow the root buffer. Without it
//                          there are no ticks, and the code runs as it would without this extension.
//   forcing.threshold=N    The buffer's size at other ticks. A small one is quicker for gcignore to pad.
//   forcing.period=N       Every Nth tick is chosen. The default is 1.
//   forcing.phase=N        The first that is chosen. It is one later in each further request, so that
//                          `php --repeat N` with a period of N takes every tick in turn.
//   forcing.statements=1   Ticks are statements.
//   forcing.steady=1       The period never grows.
//   forcing.rescue=1       Every object becomes a root as the request ends. The engine loses the roots of
//                          cycles that only temporary values held, and a debug build would report those as
//                          leaks.
//
// If gcignore.test_clock is set, each chosen tick moves it on by a second, as does forcing_pass_time().
#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include <php.h>

#include <zend_extensions.h>
#include <zend_vm_opcodes.h>

#include "root_buffer.h"

#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

namespace {

// GC_THRESHOLD_TRIGGER in zend_gc.c: after each collection that frees less, the engine enlarges its buffer.
constexpr int kCountThatKeepsThreshold = 100;
// gcignore passes over the first two overflows at a place, unless it is sure that it can use them.
constexpr int kMostTries = 3;
// The clock's text keeps its length, which memory_get_usage() would show.
constexpr zend_long kFirstSecond = 10'000'000;
constexpr int64_t kStockThreshold = 10'001;
// The period and the threshold double after each so many chosen ticks, or a long test would never end.
constexpr zend_long kChoicesPerPeriod = 5000;
// A collection takes the longer the larger the heap, so above this size a tick counts once more for each 4
// KiB.
constexpr size_t kSmallHeap = size_t{640} << 10U;
constexpr size_t kBytesPerChoice = 4096;
constexpr zend_long kMostDoublings = 24;

struct Settings {
    zend_long threshold;
    zend_long period;
    zend_long phase;
    zend_long steady;
} settings;

struct Request {
    bool running;
    // A forced overflow is under way, and no PHP code has run in it.
    bool overflows_now;
    int64_t ticks_to_wait;
    zend_long choices;
    zend_long overflows;
    zend_long seconds;
} request;

forcing::RootBuffer buffer;
int (*next_collector)();

void set_test_clock(zend_long seconds) {
    auto* entry = static_cast<zend_ini_entry*>(
        zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("gcignore.test_clock")));
    if (entry != nullptr && entry->value != nullptr && ZSTR_LEN(entry->value) > 0) {
        zend_string* value = zend_long_to_str(seconds);
        zend_alter_ini_entry(entry->name, value, ZEND_INI_USER, ZEND_INI_STAGE_RUNTIME);
        zend_string_release(value);
    }
}

zend_long doublings() {
    return std::min(request.choices / kChoicesPerPeriod, kMostDoublings);
}

void set_threshold() {
    if (settings.threshold != 0 && !buffer.is_made_full()) {
        buffer.resize(
            static_cast<uint32_t>(std::min(int64_t{settings.threshold} << doublings(), kStockThreshold)));
    }
}

void tick(zend_execute_data* /*frame*/) {
    if (!request.running) {
        return;
    }
    buffer.restore();
    request.overflows_now = false;
    if (request.ticks_to_wait-- > 0) {
        return;
    }
    const size_t excess = std::max(zend_memory_usage(false), kSmallHeap) - kSmallHeap;
    request.choices += settings.steady != 0 ? 0 : 1 + static_cast<zend_long>(excess / kBytesPerChoice);
    request.ticks_to_wait = (int64_t{settings.period} << doublings()) - 1;
    set_threshold();
    set_test_clock(++request.seconds);
    buffer.make_full();
}

bool script_asked_for_collection() {
    const zend_execute_data* frame = EG(current_execute_data);
    if (frame == nullptr || frame->func == nullptr || frame->func->type != ZEND_INTERNAL_FUNCTION ||
        frame->func->common.function_name == nullptr) {
        return false;
    }
    const std::string_view name = ZSTR_VAL(frame->func->common.function_name);
    return name == "gc_collect_cycles" || name.rfind("GcIgnore\\", 0) == 0;
}

uint32_t collections() {
    zend_gc_status status;
    zend_gc_get_status(&status);
    return status.runs;
}

int collect() {
    if (script_asked_for_collection()) {
        buffer.restore();
        return next_collector();
    }
    if (!buffer.is_made_full()) {
        const int freed = next_collector();
        return settings.threshold != 0 ? std::max(freed, kCountThatKeepsThreshold) : freed;
    }
    // PHP 8.1.13 and 8.3.0 make roots of temporaries as a collection ends, which would start the next without
    // end.
    if ((PHP_VERSION_ID < 80200 || PHP_VERSION_ID / 100 == 803) && request.overflows_now) {
        return kCountThatKeepsThreshold;
    }
    ++request.overflows;
    const uint32_t before = collections();
    int freed = 0;
    for (int tries = 0; tries < kMostTries && collections() == before && request.running; ++tries) {
        request.overflows_now = true;
        freed = next_collector();
        request.overflows_now = false;
        // The other possible roots of this tick overflow too.
        buffer.make_full();
    }
    return std::max(freed, kCountThatKeepsThreshold);
}

void count_opcodes() {
    for (uint8_t opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; ++opcode) {
        // The engine runs these two from oplines of its own, outside any function's code.
        if (opcode != ZEND_HANDLE_EXCEPTION && opcode != ZEND_CALL_TRAMPOLINE) {
            zend_set_user_opcode_handler(opcode, [](zend_execute_data* frame) {
                tick(frame);
                return ZEND_USER_OPCODE_DISPATCH;
            });
        }
    }
}

void count_statements() {
    zend_extension extension{};
    extension.name = extension.version = extension.author = extension.copyright = "forcing";
    extension.statement_handler = tick;
    zend_register_extension(&extension, nullptr);
    CG(compiler_options) |= ZEND_COMPILE_EXTENDED_STMT;
}

zend_long setting(const char* name) {
    zend_long value = 0;
    cfg_get_long(name, &value);
    return value;
}

zend_result start(int /*type*/, int /*module_number*/) {
#ifdef ZTS
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    settings = {setting("forcing.threshold"), std::max<zend_long>(setting("forcing.period"), 1),
                setting("forcing.phase"), setting("forcing.steady")};
    if (setting("forcing.roots") != 0) {
        setting("forcing.statements") != 0 ? count_statements() : count_opcodes();
    }
    return SUCCESS;
}

zend_result begin_request(int /*type*/, int /*module_number*/) {
    // Only now is ours the outermost hook.
    if (next_collector == nullptr) {
        next_collector = std::exchange(gc_collect_cycles, collect);
    }
    request = {};
    request.seconds = kFirstSecond;
    set_threshold();
    request.running = true;
    request.ticks_to_wait = settings.phase++;
    return SUCCESS;
}

zend_result end_request(int /*type*/, int /*module_number*/) {
    request.running = false;
    buffer.restore();
    const zend_objects_store& store = EG(objects_store);
    for (uint32_t handle = 1; setting("forcing.rescue") != 0 && handle < store.top; ++handle) {
        if (IS_OBJ_VALID(store.object_buckets[handle])) {
            gc_check_possible_root(reinterpret_cast<zend_refcounted*>(store.object_buckets[handle]));
        }
    }
    return SUCCESS;
}

// forcing_counts(): array{overflows: int}, for this request.
ZEND_FUNCTION(forcing_counts) {
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    add_assoc_long(return_value, "overflows", request.overflows);
}

// forcing_pass_time(): void also takes back what the engine has added to forcing.threshold.
ZEND_FUNCTION(forcing_pass_time) {
    ZEND_PARSE_PARAMETERS_NONE();
    set_test_clock(++request.seconds);
    set_threshold();
    RETURN_NULL();
}

ZEND_BEGIN_ARG_INFO(no_arguments, 0)
ZEND_END_ARG_INFO()

// clang-format off
const zend_function_entry functions[] = {
    ZEND_FE(forcing_counts, no_arguments)
    ZEND_FE(forcing_pass_time, no_arguments)
    ZEND_FE_END
};
// clang-format on

zend_module_entry forcing_module_entry = {
    STANDARD_MODULE_HEADER, "forcing",   functions, start,          nullptr,
    begin_request,          end_request, nullptr,   NO_VERSION_YET, STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(forcing)

#include "gcignore/zend/allocator.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <utility>

#include "gcignore/system/pages.h"
#include "gcignore/zend/hook.h"
#include "gcignore/zend/sizes.h"

extern "C" {
#include <php_output.h>
}

namespace gcignore {
namespace {

Hook<std::remove_pointer_t<decltype(zend_ini_entry::on_modify)>> limit_setter;

constexpr std::string_view kErrorOpening = "Allowed memory size of ";

zend_ini_entry* limit_entry() {
    return setting_named("memory_limit");
}

// Releases that have this setting let the allocation at memory_limit succeed, and raise the error at the next
// interrupt. Past a hard limit they end the process at once.
const zend_ini_entry* hard_limit_entry() {
    return setting_named("memory_hard_limit_percent");
}

// As zend_mm_update_hard_limit.
double room_below_hard_limit(size_t limit) {
    constexpr double kGigabyte = 1 << 30U;
    const zend_ini_entry* entry = hard_limit_entry();
    if (entry == nullptr) {
        return static_cast<double>(SIZE_MAX);
    }
    const auto percent =
        static_cast<double>(entry->value != nullptr ? ZEND_ATOL(ZSTR_VAL(entry->value)) : -1);
    const auto bytes = static_cast<double>(limit);
    return percent < 100 ? std::min(bytes, kGigabyte) : bytes * (percent - 100) / 100;
}

// There is no setter. `storage` is the second word of zend_mm_heap, which zend_mm_get_storage confirms.
bool exchange_storage(zend_mm_storage* expected, zend_mm_storage* replacement) {
    zend_mm_heap* heap = zend_mm_get_heap();
    zend_mm_storage*& field = reinterpret_cast<zend_mm_storage**>(heap)[1];
    if (zend_mm_get_storage(heap) != expected || field != expected) {
        return false;
    }
    field = replacement;
    if (zend_mm_get_storage(heap) != replacement) {
        field = expected;
    }
    return field == replacement;
}

// Unlike a built-in call or the compiler, an opcode allocates little, or one block. So all that is in use is
// older than it.
bool is_in_opcode() {
    return runs_php_code(EG(current_execute_data)) && !zend_is_compiling();
}

// On 8.1 ZEND_BIND_STATIC allocates before its frame has an opline.
uint32_t executed_line() {
    const zend_execute_data* frame = innermost_php_frame();
    const bool has_opline = frame == nullptr || frame->opline == EG(exception_op) || is_at_opcode(frame);
    return has_opline ? zend_get_executed_lineno() : frame->func->op_array.line_start;
}

size_t saturating_sum(size_t one, size_t other) {
    return one + std::min(other, SIZE_MAX - one);
}

}  // namespace

struct Allocator::Handlers {
    static void note_growth(size_t bytes, size_t reported_bytes) {
        Allocator* allocator = this_thread<Allocator>;
        if (allocator != nullptr && allocator->client_ != nullptr && !is_lifted_) {
            allocator->admit(bytes, reported_bytes);
        }
    }

// In a debug build of 8.4, an assertion in zend_mm_chunk_alloc fails for whatever a storage returns.
#if defined(_WIN32) || ZEND_DEBUG
    static zend_mm_storage* storage() {
        return nullptr;
    }
#else
    static void* allocate(zend_mm_storage* /*storage*/, size_t size, size_t alignment) {
        static const char* const kHugePages = std::getenv("USE_ZEND_ALLOC_HUGE_PAGES");
        static const bool kPrefersHugePages = kHugePages != nullptr && ZEND_ATOL(kHugePages) != 0;
        Allocator* allocator = this_thread<Allocator>;
        const bool had_crossed = allocator == nullptr || allocator->crossing_;
        note_growth(size, size);
        void* start = map_pages(size, alignment, kPrefersHugePages);
        // Releases with a hard limit name the whole chunk.
        if (!had_crossed && allocator->crossing_ && size == ZEND_MM_CHUNK_SIZE &&
            hard_limit_entry() == nullptr) {
            allocator->crossing_->chunk = start;
        }
        return start;
    }

    static void release(zend_mm_storage* /*storage*/, void* start, size_t size) {
        if (this_thread<Allocator> != nullptr) {
            this_thread<Allocator>->measure_crossing();
        }
        unmap_pages(start, size);
    }

    static bool truncate(zend_mm_storage* /*storage*/, void* start, size_t old_size, size_t new_size) {
        unmap_pages(static_cast<char*>(start) + new_size, old_size - new_size);
        return true;
    }

    static bool extend(zend_mm_storage* /*storage*/, void* start, size_t old_size, size_t new_size) {
        // A string that grows by appending comes here for each page.
        const size_t bytes = new_size - old_size;
        if (old_size / ZEND_MM_CHUNK_SIZE != new_size / ZEND_MM_CHUNK_SIZE ||
            zend_memory_usage(true) + bytes > true_limit()) {
            note_growth(bytes, hard_limit_entry() != nullptr ? bytes : new_size);
        }
        return extend_pages(start, old_size, new_size);
    }

    static zend_mm_storage* storage() {
        static zend_mm_storage shared{{allocate, release, truncate, extend}, nullptr};
        return &shared;
    }
#endif

    static ZEND_INI_MH(set_limit) {
        Allocator* allocator = this_thread<Allocator>;
        const auto set = [&](int as_stage) {
            return limit_setter.next()(entry, new_value, mh_arg1, mh_arg2, mh_arg3, as_stage);
        };
        if (allocator == nullptr || !allocator->has_moved_limit_ || stage == ZEND_INI_STAGE_DEACTIVATE) {
            return set(stage);
        }
        // The engine refuses a limit below the size of the heap, but at this stage it takes any. Error
        // handlers raise the limit by less than the debt, and scripts restore one that they have lifted.
        const zend_long before = PG(memory_limit);
        const bool is_tolerated = zend_memory_usage(true) <= allocator->tolerated_;
        auto result = set(allocator->debt_ > 0 || is_tolerated ? ZEND_INI_STAGE_DEACTIVATE : stage);
        if (result == SUCCESS && true_limit() < allocator->tolerated_above_) {
            if (is_tolerated && allocator->debt_ == 0) {
                PG(memory_limit) = before;
                result = set(stage);
            }
            allocator->tolerated_ = result == SUCCESS ? 0 : allocator->tolerated_;
        }
        allocator->restore_limit();
        return result;
    }
};

void Allocator::hook_setting() {
    limit_setter.install(limit_entry()->on_modify, Handlers::set_limit);
}

void Allocator::unhook_setting() {
    limit_setter.remove(limit_entry()->on_modify);
}

void Allocator::watch(AllocatorClient& client, int overdraft) {
    if (client_ != nullptr || Handlers::storage() == nullptr || !is_zend_mm() ||
        !exchange_storage(nullptr, Handlers::storage())) {
        return;
    }
    client_ = &client;
    is_lifted_ = false;
    overdraft_ = overdraft;
    has_moved_limit_ = overdraft > 0;
}

void Allocator::unwatch() {
    if (client_ != nullptr) {
        exchange_storage(Handlers::storage(), nullptr);
        client_ = nullptr;
        overdraft_ = 0;
        forget_crossing();
    }
}

size_t Allocator::limit() {
    return static_cast<size_t>(std::max<zend_long>(PG(memory_limit), 0));
}

bool Allocator::limit_is_locked() {
    return (limit_entry()->modifiable & ZEND_INI_USER) == 0;
}

size_t Allocator::limit_with_overdraft(size_t in_use) const {
    const double allowed = static_cast<double>(true_limit()) * overdraft_ / 100;
    const auto repayable = static_cast<double>(in_use + (granted() - true_limit()));
    const double most =
        overdraft_ > 0 ? std::min({allowed, repayable, room_below_hard_limit(true_limit())}) : 0;
    return saturating_sum(true_limit(), std::max(static_cast<size_t>(most), debt_));
}

// The engine must ask for the first chunk over the limit, since the heap may have filled with no safe point.
void Allocator::restore_limit() {
    is_lifted_ = false;
    const size_t wanted =
        crossing_ ? SIZE_MAX : limit_with_overdraft(std::max<size_t>(repayable_, ZEND_MM_CHUNK_SIZE));
    if (zend_memory_usage(true) > wanted) {
        zend_mm_gc(zend_mm_get_heap());
    }
    // The engine refuses a limit below what is in use.
    if (zend_set_memory_limit(wanted) == FAILURE) {
        zend_set_memory_limit(zend_memory_usage(true));
        has_moved_limit_ = true;
    }
}

// The place is the one that zend_error would name.
Allocator::Crossing Allocator::crossing_here(size_t bytes, size_t ceiling) {
    const bool is_compiling = zend_is_compiling();
    zend_string* file = is_compiling ? zend_get_compiled_filename() : zend_get_executed_filename_ex();
    const auto line = is_compiling ? static_cast<uint32_t>(zend_get_compiled_lineno()) : executed_line();
    const size_t slack = true_limit() - std::min(true_limit(), zend_memory_usage(true));
    return {file != nullptr ? zend_string_copy(file) : nullptr, line, bytes, slack, ceiling};
}

// Setting the limit is the one way to make the allocator give up a chunk that it has cached.
size_t Allocator::give_back_chunks(size_t bytes) {
    const size_t freed = zend_mm_gc(zend_mm_get_heap());
    for (size_t reserved = SIZE_MAX; zend_memory_usage(true) < reserved;) {
        reserved = zend_memory_usage(true);
        if (saturating_sum(reserved, bytes) > granted()) {
            zend_set_memory_limit(reserved - 1);
        }
    }
    restore_limit();
    return freed;
}

void Allocator::admit(size_t bytes, size_t reported_bytes) {
    // The engine would do this here, if its limit were memory_limit.
    const bool is_at_limit =
        !crossing_ && overdraft_ > 0 && saturating_sum(zend_memory_usage(true), bytes) > granted();
    const size_t room = is_at_limit ? give_back_chunks(bytes) : 0;
    const size_t reserved = zend_memory_usage(true);
    const size_t wanted = saturating_sum(reserved, bytes);
    if (crossing_ && wanted > crossing_->ceiling) {
        exhaust(true);
    }
    if (is_at_limit && wanted > granted()) {
        repayable_ = is_in_opcode() ? zend_memory_usage(false) : repayable_;
        const size_t ceiling =
            std::min(limit_with_overdraft(repayable_), saturating_sum(reserved, client_->system_room()));
        if (wanted <= ceiling) {
            crossing_ = crossing_here(reported_bytes, ceiling);
            crossing_->room = room;
        } else {
            // The engine gets the request again under memory_limit, and does what it does in stock PHP.
            const int overdraft = std::exchange(overdraft_, 0);
            zend_set_memory_limit(std::max(granted(), reserved));
            efree(emalloc(std::max<size_t>(bytes, ZEND_MM_CHUNK_SIZE)));
            overdraft_ = overdraft;
            return;
        }
        restore_limit();
    }
    client_->heap_grows(bytes);
}

// Before anything can free the chunk or its first run.
void Allocator::measure_crossing() {
    if (crossing_ && crossing_->chunk != nullptr) {
        crossing_->bytes =
            size_of_first_run(std::exchange(crossing_->chunk, nullptr)).value_or(crossing_->bytes);
    }
}

void Allocator::forget_crossing() {
    if (crossing_ || client_ == nullptr) {
        if (last_crossing_ && last_crossing_->file != nullptr) {
            zend_string_release(last_crossing_->file);
        }
        last_crossing_ = std::exchange(crossing_, {});
    }
    restore_limit();
}

bool Allocator::repay(size_t bytes_freed) {
    measure_crossing();
    const size_t reserved_before = zend_memory_usage(true);
    if (is_overdrawn()) {
        const size_t freed =
            std::max(bytes_freed, give_back_chunks(0) + (crossing_ ? std::exchange(crossing_->room, 0) : 0));
        const size_t reserved = zend_memory_usage(true);
        const size_t room = freed - std::min(freed, reserved_before - reserved);
        if (is_overdrawn() && room > 0 && reserved - true_limit() <= room + ZEND_MM_CHUNK_SIZE) {
            tolerated_ = reserved;
            tolerated_above_ = true_limit();
        }
    }
    const bool is_repaid = !is_overdrawn();
    is_repaid ? forget_crossing() : restore_limit();
    return is_repaid;
}

// As zend_mm_safe_error, under which the error may take what memory it needs, and buffered output is dropped.
void Allocator::exhaust([[maybe_unused]] bool is_in_allocation) {
    measure_crossing();
    last_crossing_ = crossing_ ? std::exchange(crossing_, {}) : last_crossing_;
    const Crossing crossing = last_crossing_ ? *last_crossing_ : crossing_here(ZEND_MM_CHUNK_SIZE, 0);
    const size_t reserved = zend_memory_usage(true);
    debt_ = reserved - std::min(reserved, true_limit()) + crossing.slack + ZEND_MM_CHUNK_SIZE;
    overdraft_ = 0;
    gc_protect(true);
    lift_limit();
#if PHP_VERSION_ID >= 80500
    // After the allocation the stack has moved on, and would point to an innocent call.
    const bool shows_stack = EG(fatal_error_backtrace_on);
    EG(fatal_error_backtrace_on) = shows_stack && is_in_allocation;
#endif
    zend_try {
        if (PG(display_errors) != 0) {
            php_output_discard_all();
        }
        zend_error_at(E_ERROR, crossing.file, crossing.line,
                      "%s" ZEND_ULONG_FMT " bytes exhausted (tried to allocate " ZEND_ULONG_FMT " bytes)",
                      kErrorOpening.data(), static_cast<zend_ulong>(true_limit()),
                      static_cast<zend_ulong>(crossing.bytes));
    }
    zend_end_try();
#if PHP_VERSION_ID >= 80500
    EG(fatal_error_backtrace_on) = shows_stack;
#endif
    restore_limit();
    zend_bailout();
}

// The text is the engine's own fresh copy, and the new number is no longer than the old.
bool Allocator::reword(zend_string* message) {
    const std::string_view text = view(message);
    if (text.substr(0, kErrorOpening.size()) != kErrorOpening) {
        return false;
    }
    // Nothing repays an overdraft after a fatal error.
    overdraft_ = 0;
    std::array<char, MAX_LENGTH_OF_LONG + 1> digits{};
    const std::string_view number = zend_print_ulong_to_buf(&digits.back(), true_limit());
    const size_t rest = std::min(text.find(' ', kErrorOpening.size()), text.size());
    if (has_moved_limit_ && !ZSTR_IS_INTERNED(message) && kErrorOpening.size() + number.size() <= rest) {
        debt_ = std::max(debt_, zend_memory_usage(true) - std::min(zend_memory_usage(true), true_limit()));
        char* end = std::copy(number.begin(), number.end(), ZSTR_VAL(message) + kErrorOpening.size());
        std::memmove(end, text.data() + rest, text.size() - rest + 1);
        ZSTR_LEN(message) = static_cast<size_t>(end - ZSTR_VAL(message)) + text.size() - rest;
    }
    return true;
}

}  // namespace gcignore

#include "gcignore/zend/allocator.h"

#include <algorithm>
#include <cstdlib>
#include <type_traits>

#include "gcignore/system/pages.h"
#include "gcignore/zend/hook.h"

namespace gcignore {
namespace {

Hook<std::remove_pointer_t<decltype(zend_ini_entry::on_modify)>> limit_setter;

zend_ini_entry* limit_entry() {
    return static_cast<zend_ini_entry*>(
        zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("memory_limit")));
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

size_t saturating_sum(size_t one, size_t other) {
    return one + std::min(other, SIZE_MAX - one);
}

}  // namespace

// They run inside an allocation, so they may only set a flag.
struct Allocator::Handlers {
    static void note_growth(size_t size) {
        Allocator* allocator = this_thread<Allocator>;
        if (allocator != nullptr && allocator->is_watching_) {
            allocator->last_request_ = size;
            allocator->interrupts_.raise();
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
        note_growth(size);
        return map_pages(size, alignment, kPrefersHugePages);
    }

    static void release(zend_mm_storage* /*storage*/, void* start, size_t size) {
        unmap_pages(start, size);
    }

    static bool truncate(zend_mm_storage* /*storage*/, void* start, size_t old_size, size_t new_size) {
        unmap_pages(static_cast<char*>(start) + new_size, old_size - new_size);
        return true;
    }

    static bool extend(zend_mm_storage* /*storage*/, void* start, size_t old_size, size_t new_size) {
        // A string that grows by appending comes here for each page.
        if (old_size / ZEND_MM_CHUNK_SIZE != new_size / ZEND_MM_CHUNK_SIZE ||
            zend_memory_usage(true) + (new_size - old_size) > true_limit()) {
            note_growth(new_size);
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
        const bool is_ours = allocator != nullptr && allocator->has_moved_limit_;
        // Error handlers raise the limit by a little, which the engine would refuse as too little to cover
        // the debt. At this stage it takes any value.
        const int as_stage = is_ours && allocator->debt_ > 0 ? ZEND_INI_STAGE_DEACTIVATE : stage;
        const auto result = limit_setter.next()(entry, new_value, mh_arg1, mh_arg2, mh_arg3, as_stage);
        if (is_ours && stage != ZEND_INI_STAGE_DEACTIVATE) {
            allocator->tolerated_ = result == SUCCESS ? 0 : allocator->tolerated_;
            allocator->restore_limit();
        }
        return result;
    }
};

void Allocator::hook_setting() {
    limit_setter.install(limit_entry()->on_modify, Handlers::set_limit);
}

void Allocator::unhook_setting() {
    limit_setter.remove(limit_entry()->on_modify);
}

void Allocator::watch(int overdraft) {
    if (is_watching_ || Handlers::storage() == nullptr || !is_zend_mm() ||
        !exchange_storage(nullptr, Handlers::storage())) {
        return;
    }
    is_watching_ = true;
    overdraft_ = overdraft;
    has_moved_limit_ = overdraft > 0;
    restore_limit();
}

void Allocator::unwatch() {
    if (is_watching_) {
        exchange_storage(Handlers::storage(), nullptr);
        is_watching_ = false;
        overdraft_ = 0;
        restore_limit();
    }
}

size_t Allocator::limit() {
    return static_cast<size_t>(std::max<zend_long>(PG(memory_limit), 0));
}

void Allocator::restore_limit() {
    const size_t hundredth = true_limit() / 100;
    const auto percent = static_cast<size_t>(overdraft_);
    const size_t overdraft = percent != 0 && hundredth > SIZE_MAX / percent ? SIZE_MAX : hundredth * percent;
    const size_t wanted = saturating_sum(true_limit(), std::max(overdraft, debt_));
    if (zend_memory_usage(true) > wanted) {
        zend_mm_gc(zend_mm_get_heap());
    }
    // The engine refuses a limit below what is in use.
    if (zend_set_memory_limit(wanted) == FAILURE) {
        zend_set_memory_limit(zend_memory_usage(true));
        has_moved_limit_ = true;
    }
}

bool Allocator::repay(size_t bytes_freed) {
    const size_t reserved_before = zend_memory_usage(true);
    const size_t freed = std::max(bytes_freed, zend_mm_gc(zend_mm_get_heap()));
    // Setting the limit is the one way to make the allocator give up the chunks that it has cached.
    zend_set_memory_limit(std::max(true_limit(), tolerated_));
    restore_limit();
    const size_t reserved = zend_memory_usage(true);
    const size_t room = freed - std::min(freed, reserved_before - reserved);
    if (is_overdrawn() && room > 0 && reserved - true_limit() <= room + ZEND_MM_CHUNK_SIZE) {
        tolerated_ = reserved;
    }
    return !is_overdrawn();
}

void Allocator::exhaust() {
    const size_t reserved = zend_memory_usage(true);
    debt_ = reserved - true_limit();
    overdraft_ = 0;
    restore_limit();
    // A block of this size needs new memory, however much room the chunks have.
    efree(emalloc(std::max<size_t>(last_request_, ZEND_MM_CHUNK_SIZE)));
}

zend_string* Allocator::reword(const zend_string* message) {
    constexpr std::string_view kOpening = "Allowed memory size of ";
    const std::string_view text = view(message);
    if (!has_moved_limit_ || text.substr(0, kOpening.size()) != kOpening) {
        return nullptr;
    }
    // Nothing repays an overdraft after a fatal error.
    debt_ = std::max(debt_, zend_memory_usage(true) - std::min(zend_memory_usage(true), true_limit()));
    overdraft_ = 0;
    const size_t rest = std::min(text.find(' ', kOpening.size()), text.size());
    return zend_strpprintf(0, "%s" ZEND_ULONG_FMT "%s", kOpening.data(),
                           static_cast<zend_ulong>(true_limit()), ZSTR_VAL(message) + rest);
}

}  // namespace gcignore

// Makes the engine's root buffer full at its present size. Filling it with 10,000 real roots for each
// overflow would take nine tenths of a test's time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include <link.h>

#include <php.h>

namespace forcing {

class RootBuffer {
public:
    // The next possible root overflows, unless a root is freed first and leaves it a place.
    void make_full() {
        if (gc_protected()) {
            return;
        }
        locate();
        if (counters_->is_active || counters_->roots >= kExactPositions) {
            return;
        }
        if (!is_made_full()) {
            real_threshold_ = counters_->threshold;
        }
        close_gaps();
        counters_->threshold = std::min(counters_->roots + 1, real_threshold_);
    }

    void resize(uint32_t threshold) {
        if (!gc_protected()) {
            locate();
            counters_->threshold = threshold;
        }
    }

    [[nodiscard]] bool is_made_full() const { return real_threshold_ != 0; }

    void restore() {
        if (is_made_full()) {
            counters_->threshold = std::exchange(real_threshold_, 0);
        }
    }

private:
    // GC_MAX_UNCOMPRESSED, GC_UNUSED and GC_ADDRESS in zend_gc.c.
    static constexpr uint32_t kExactPositions = 512 * 1024;
    static constexpr uintptr_t kUnused = 1;
    static constexpr uint32_t kPositionBits = 0xFFFFFU << GC_INFO_SHIFT;

    // The start of zend_gc_globals, which is private to zend_gc.c.
    struct Counters {
        uintptr_t* places;
        bool is_enabled;
        bool is_active;
        bool is_protected;
        bool is_full;
        uint32_t unused;
        uint32_t first_unused;
        uint32_t threshold;
        uint32_t size;
        uint32_t roots;
    };

    void locate() {
        if (counters_ == nullptr) {
            counters_ = find_counters();
        }
    }

    // A new root would take a free place without looking at the threshold. So the last roots move there.
    void close_gaps() {
        uintptr_t* places = counters_->places;
        uint32_t end = counters_->first_unused;
        while (const uint32_t gap = counters_->unused) {
            counters_->unused = static_cast<uint32_t>(places[gap] / sizeof(void*));
            if (gap > counters_->roots) {
                continue;
            }
            while ((places[--end] & kUnused) != 0) {
            }
            places[gap] = places[end];
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the engine keeps tags in these pointers.
            auto* root = reinterpret_cast<zend_refcounted*>(places[gap]);
            GC_TYPE_INFO(root) = (GC_TYPE_INFO(root) & ~kPositionBits) | (gap << GC_INFO_SHIFT);
        }
        counters_->first_unused = counters_->roots + 1;
    }

    // The memory from which to search: this thread's globals, or the program's static data.
    static uintptr_t* globals() {
#ifdef ZTS
        return static_cast<uintptr_t*>(tsrm_get_ls_cache());
#else
        uintptr_t* data = nullptr;
        const auto note_data = [](dl_phdr_info* program, size_t, void* result) {
            std::for_each_n(program->dlpi_phdr, program->dlpi_phnum, [&](const ElfW(Phdr) & segment) {
                if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
                    *static_cast<uintptr_t*>(result) =
                        (program->dlpi_addr + segment.p_vaddr) / sizeof(void*) * sizeof(void*);
                }
            });
            return 1;
        };
        dl_iterate_phdr(note_data, &data);
        return data;
#endif
    }

    // The counters are those words whose change shows in zend_gc_get_status().
    static Counters* find_counters() {
        zend_gc_status before;
        zend_gc_get_status(&before);
        for (uintptr_t* word = globals();; ++word) {
            auto* counters = reinterpret_cast<Counters*>(word);
            if (counters->threshold == before.threshold && counters->roots == before.num_roots) {
                zend_gc_status after;
                ++counters->threshold;
                zend_gc_get_status(&after);
                --counters->threshold;
                if (after.threshold != before.threshold) {
                    return counters;
                }
            }
        }
    }

    Counters* counters_ = nullptr;
    uint32_t real_threshold_ = 0;
};

}  // namespace forcing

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
        if (counters_ == nullptr) {
            counters_ = find_counters();
        }
        if (!is_made_full()) {
            real_threshold_ = counters_->threshold;
        }
        // The places on this list stay marked as unused, and gc_compact() recovers them.
        counters_->unused = 0;
        counters_->threshold = std::min(counters_->roots + 1, real_threshold_);
    }

    [[nodiscard]] bool is_made_full() const { return real_threshold_ != 0; }

    void restore() {
        if (is_made_full()) {
            counters_->threshold = std::exchange(real_threshold_, 0);
        }
    }

private:
    // A part of zend_gc_globals, which is private to zend_gc.c.
    struct Counters {
        uint32_t unused;
        uint32_t first_unused;
        uint32_t threshold;
        uint32_t size;
        uint32_t roots;
    };

    // The memory from which to search: this thread's globals, or the program's static data.
    static uint32_t* globals() {
#ifdef ZTS
        return static_cast<uint32_t*>(tsrm_get_ls_cache());
#else
        uint32_t* data = nullptr;
        const auto note_data = [](dl_phdr_info* program, size_t, void* result) {
            std::for_each_n(program->dlpi_phdr, program->dlpi_phnum, [&](const ElfW(Phdr) & segment) {
                if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
                    *static_cast<uintptr_t*>(result) = program->dlpi_addr + segment.p_vaddr;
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
        for (uint32_t* word = globals();; ++word) {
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

#pragma once

#include <unordered_map>

namespace gcignore {

// Maps each original handler table to its clones. Objects point into the clones and nobody knows which
// objects those are, so an entry never moves and lives as long as the cache.
//
// Each thread has a cache of its own: an object belongs to one thread, so no lock is needed.
template <typename Original, typename Clones>
class TableCache {
public:
    // Clones::copy_from runs on the first use after expire(). Throws std::bad_alloc.
    Clones& clones_of(const Original* original) {
        Entry& entry = entries_[original];
        if (!entry.current) {
            entry.clones.copy_from(original);
            entry.current = true;
        }
        return entry.clones;
    }

    // Between requests a module may be unloaded and another table may come to lie at the same address.
    void expire() {
        for (auto& [original, entry] : entries_) {
            entry.current = false;
        }
    }

    template <typename Visit>
    void for_each_current(Visit visit) {
        for (auto& [original, entry] : entries_) {
            if (entry.current) {
                visit(entry.clones);
            }
        }
    }

private:
    struct Entry {
        Clones clones{};
        bool current = false;
    };

    std::unordered_map<const Original*, Entry> entries_;
};

}  // namespace gcignore

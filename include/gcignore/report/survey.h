// Estimates, in slices, how many bytes each site holds. Of a long array it reads a sample, in which each
// element stands for its neighbours, so its cost follows the variety of the heap more than its size.
//
// A value counts for the first path that reaches it. Lasting variables go first, and objects are read in the
// order in which they were met, so that path is a short one, and the same in the next survey.
//
// All of it throws std::bad_alloc, after which the survey may only be destroyed.
#pragma once

#include <random>

#include "gcignore/heap/walk.h"
#include "gcignore/report/sites.h"

namespace gcignore {

class Survey {
public:
    // `width` is the size of a sample. Only at a safe point.
    Survey(Reader& reader, Sites& sites, uint32_t width);

    // Returns whether it is done. Only at a safe point; call release_get_gc_buffer afterwards.
    bool advance(Deadline& deadline);

private:
    struct Visitor;

    // Where a value counts, and for how many values it stands.
    struct Share {
        SiteId site = Sites::kRoot;
        double weight = 1;
    };

    struct Root {
        Variable variable;
        double weight = 1;
        // Of an object that the variable cannot find again.
        uint32_t handle = 0;
        SiteId site = Sites::kRoot;
    };

    struct Met {
        Share share;
        std::optional<AccessPath> path;
        bool is_shared = false;
    };

    void add_callbacks();
    void take_root(const Root& root);
    template <typename FindSite>
    void take(const zval* slot, const AccessPath* path, Share holder, const FindSite& find_site);
    void take_key(const zend_string* key, Share holder);
    double weight_of_shared(const void* value, uint32_t holders, double weight);
    void meet(const zend_object* object, const AccessPath* path, Share share);
    void read_array(HashTable* array, const AccessPath* path, Share share);
    void read_table(const HashTable* table, const AccessPath* path, Share share, zend_object* owner);
    void read_object(zend_object* object, const Met& met);
    void read_insides(zend_object* object, const Met& met, Share share);
    template <typename Visit>
    void sample(uint32_t size, uint32_t wanted, Share share, const Visit& visit);
    [[nodiscard]] uint32_t width_at(SiteId site, bool has_paths);

    Reader& reader_;
    Sites& sites_;
    uint32_t width_;
    PathStarts starts_;
    Walk walk_{reader_, starts_};
    // The next one last.
    std::vector<Root> roots_;
    Variable last_root_;
    // For what waits in the walk, by the start and the step of its path.
    std::unordered_map<uint64_t, Share> shares_;
    // The objects that have been met and not read.
    std::deque<uint32_t> queue_;
    std::unordered_map<uint32_t, Met> met_;
    Bitset marks_;
    PointerMap seen_;
    // Of arrays that have no path, and so are read at once.
    uint32_t loose_depth_ = 0;
    // The same in each survey, so that a heap that has not changed gives the same estimate.
    std::minstd_rand random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp)
};

}  // namespace gcignore

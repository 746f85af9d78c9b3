// The places where a program keeps memory, as a tree of paths in which siblings are merged, and how each has
// grown from one survey to the next. All of it throws std::bad_alloc.
#pragma once

#include <array>
#include <deque>
#include <unordered_map>
#include <vector>

#include "gcignore/analysis/names.h"
#include "gcignore/support/time.h"

namespace gcignore {

using SiteId = uint32_t;

struct Site {
    struct Level {
        // With all that lies below the site.
        double bytes = 0;
        // Of the values at the site itself.
        double count = 0;
        Seconds time = 0;
    };

    SiteId parent = 0;
    uint64_t step_hash = 0;
    std::string label;
    // A step by an interned key, which lasts as long as the request. The label leaves it out, since whether
    // the key may be shown is not known yet. At the top of the tree it is a variable's name.
    Step keyed;

    // What the survey that is under way has found, and the arrays that it has read here.
    Level found;
    uint32_t arrays = 0;
    // What the last one found.
    Level last;

    // The last three levels that were each clearly above the one before, the latest first.
    std::array<Level, 3> marks;
    uint32_t rises = 0;
    // The most that it has held and given back.
    double peak = 0;
    double logged_bytes = 0;
};

class Sites {
public:
    // The parent of the variables' sites.
    static constexpr SiteId kRoot = 0;

    Site& operator[](SiteId id) { return sites_[id]; }

    SiteId of_variable(const Variable& variable);
    // Gives `parent` itself if the tree is full.
    SiteId below(SiteId parent, const Step& step);
    SiteId below_key(SiteId parent, const zend_string* key, const zend_class_entry* ce = nullptr);

    // Returns the sites that keep growing, where the memory piles up.
    std::vector<SiteId> end_survey(Seconds time);

    [[nodiscard]] bool has_key_in_path(SiteId id) const;
    [[nodiscard]] std::string path_of(SiteId id, const Literals& literals) const;

private:
    template <typename Describe>
    SiteId find_or_add(SiteId parent, uint64_t step_hash, bool folds, const Describe& describe);

    // A parent comes before its children.
    std::deque<Site> sites_{1};
    std::unordered_map<uint64_t, SiteId> ids_;
};

}  // namespace gcignore

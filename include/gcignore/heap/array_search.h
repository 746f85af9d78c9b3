// Finds paths to big arrays, from variables and from hidden objects, in slices.
#pragma once

#include <array>
#include <vector>

#include "gcignore/heap/access_path.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/support/pointer_map.h"
#include "gcignore/zend/store.h"

namespace gcignore {

struct FoundArray {
    AccessPath path;
    // Its elements, and those read so far that lie below them. So an array may be found twice.
    size_t weight = 0;
};

// All of it throws std::bad_alloc.
class ArraySearch {
public:
    enum class Scope : uint8_t {
        // Only the holders that are given to search_holder().
        Given,
        // Reads the first elements of each array, and little from each variable.
        Glance,
        // All that variables and hidden objects hold, as deep as a path goes.
        Everything,
    };

    // An array is big from a weight of `big`.
    ArraySearch(Reader& reader, const Hider& hider, Scope scope, size_t big);

    // Returns whether it is done. Only at a safe point.
    bool advance(Deadline& deadline);

    // In one go. No PHP code may run between this and the constructor.
    void search_holder(zend_object* holder) {
        // Most objects hold no array, and freeze() brings millions.
        const Children properties = properties_of(holder);
        if (properties.table != nullptr ||
            std::any_of(properties.declared.begin(), properties.declared.end(), may_lead_to_array)) {
            search_arrays_of(holder);
        }
    }

    [[nodiscard]] std::vector<FoundArray>& found() { return found_; }

private:
    // The value at the end of the first steps of `path_`.
    struct Level {
        zend_refcounted* value = nullptr;
        uint32_t next_step = 0;
        uint32_t steps = 0;
        size_t weight = 0;
        size_t reported_weight = 0;
    };

    bool search_variables(bool takes_locals, Deadline& deadline);
    bool search_holders(Deadline& deadline);
    void begin_path(const AccessPath& path, zend_refcounted* start);
    void resume();
    static bool may_lead_to_array(const zval& slot) {
        return Z_TYPE_INFO(slot) == IS_ARRAY_EX || Z_ISREF(slot);
    }
    void search_arrays_of(zend_object* holder);
    void skip_to_next_array(Level& level) const;
    bool descend(Deadline& deadline);
    void enter(zend_refcounted* value);
    void leave();
    void report(uint32_t depth);
    [[nodiscard]] bool is_new(zend_refcounted* value, bool is_shared);

    Reader& reader_;
    const Hider& hider_;
    Scope scope_;
    size_t big_;
    std::optional<Navigator> navigator_;

    // Those still to search, the next one last.
    std::vector<Variable> variables_;
    StoreWalk holders_;
    bool has_searched_holders_ = false;
    AccessPath path_;
    std::array<Level, AccessPath::kLongest + 1> levels_;
    uint32_t depth_ = 0;
    // For a glance: how many more values to read from this variable.
    size_t allowance_ = 0;
    PointerMap seen_;
    std::vector<FoundArray> found_;
};

}  // namespace gcignore

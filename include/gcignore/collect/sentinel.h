// Lets us act in the middle of PHP's collector, which has no hook there.
//
// The sentinel is a root that is not in the object store and always has a reference. The collector calls
// its get_gc twice: as it marks, and as it scans and finds it alive. By the second call all marking is over,
// and no PHP code has run. It is never counted as freed and takes no object id.
#pragma once

#include <vector>

#include "gcignore/collect/census.h"

namespace gcignore {

class Sentinel {
public:
    // Makes `array`, which must be certain to survive the collection, look empty while the collector marks.
    // What it holds then looks alive, as behind a hidden object. Returns whether it was not yet masked.
    // Throws std::bad_alloc, and then leaves the array alone.
    bool mask(HashTable* array);

    // Just before the collector runs, with no PHP code between the first mask() and that.
    // `census`, which may be null, is told when the collector comes to mark the sentinel.
    void post(Census* census);

    // Makes the arrays whole, if the collector did not get that far. For after it, and for a fatal error.
    void dismiss();

    // How long the collector's first run took to mark and scan, or 0 if it did not meet the sentinel.
    [[nodiscard]] Seconds scanning() const { return scanning_; }

private:
    struct Mask {
        HashTable* array;
        uint32_t used;
    };

    static HashTable* get_gc(zend_object* object, zval** slots, int* count);
    void unmask(bool is_scanning);

    struct Root {
        zend_object object;
        Sentinel* sentinel;
    };

    zend_object_handlers handlers_{};
    Root root_{};
    std::vector<Mask> masks_;
    Census* census_ = nullptr;
    Seconds marked_at_ = 0;
    Seconds scanning_ = 0;
};

}  // namespace gcignore

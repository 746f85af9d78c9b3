// Fills the root buffer with blanks, so that it overflows when we want it to. PHP's threshold has no setter.
//
// A blank is a bare header that looks like a live object which has been taken apart (IS_OBJ_FREE_CALLED).
// The collector reads nothing behind such a header, finds it alive and drops it from the buffer.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "gcignore/zend/php.h"

namespace gcignore {

// None of it allocates on PHP's heap or starts a collection. Not while the collector runs.
class Padding {
public:
    Padding() = default;
    Padding(const Padding&) = delete;
    Padding& operator=(const Padding&) = delete;

    [[nodiscard]] size_t count() const { return count_; }

    // The program's own roots.
    [[nodiscard]] size_t roots() const;

    // Makes the buffer overflow once the program has so many roots, or at its next if it has more. During an
    // overflow, `threshold` is what PHP is about to make of its own.
    void overflow_at(size_t roots, size_t threshold);

    // As an overflow ends. gc_possible_root_when_full then adds its root, behind the blanks if they fill the
    // buffer. If that root goes again, all later ones would take its place, and none would overflow.
    void expect_root();

    void set_count(size_t count);

    // Leaves only the blanks that it takes for the next root to be the last in the buffer, or none if that
    // would take `most` or more.
    void close_gaps(size_t most = SIZE_MAX);

    // The collector has dropped the blanks, unless it did not run, and has closed all gaps.
    void collection_ended() {
        set_count(0);
        end_ = 0;
    }

private:
    static constexpr size_t kPage = 4096;
    using Page = std::array<zend_refcounted, kPage>;

    [[nodiscard]] zend_refcounted* blank(size_t index) const {
        return &(*pages_[index / kPage])[index % kPage];
    }
    bool add();

    std::vector<std::unique_ptr<Page>> pages_;
    size_t count_ = 0;
    // The last position that is known to have been in use since the last collection.
    size_t end_ = 0;
};

}  // namespace gcignore

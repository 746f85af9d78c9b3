// Chooses the overflow of the root buffer at which to collect. One that is passed over costs a blank.
//
// Stock PHP's buffer overflows at code that makes new roots again and again, since a value that lives long is
// a root only once between two collections. Programs rely on that without knowing: no destructor runs as
// `$db->exec()` lets go of `$db`, before `$db->lastInsertId()`. So an overflow that we have brought about
// waits for a place that has made several roots with no collection in between.
#pragma once

#include <array>
#include <optional>

#include "gcignore/zend/padding.h"
#include "gcignore/zend/safe_points.h"

namespace gcignore {

class Overflows {
public:
    explicit Overflows(Padding& padding) : padding_(padding) {}

    // Nothing if this overflow is the one. Otherwise the count to give PHP, by which it sets its threshold.
    std::optional<int> put_off(SafePointLevel level, bool is_safe_point);

private:
    struct Site {
        // Only compared.
        const zend_op* opline = nullptr;
        uint32_t wait = 0;
        uint32_t roots = 0;
    };

    bool is_at_recurring_site();

    Padding& padding_;
    std::array<Site, 127> sites_{};
    // Counts the accepted overflows.
    uint32_t wait_ = 0;
    int passed_over_ = 0;
    // PHP's threshold as the last overflow was put off. 0 if it was not.
    uint32_t threshold_ = 0;
};

}  // namespace gcignore

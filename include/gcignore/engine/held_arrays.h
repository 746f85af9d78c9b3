// Keeps collections out of the big arrays of hidden objects.
//
// An array that was passed or returned is a root itself. While a hidden object holds it, a young collection
// can only find it and all that it reaches alive, so taking it out of the root buffer changes nothing but
// the time. We keep routes to such arrays, never pointers, and follow each anew before a collection.
#pragma once

#include <array>
#include <vector>

#include "gcignore/core/costs.h"
#include "gcignore/core/pointer_map.h"
#include "gcignore/engine/php.h"

namespace gcignore {

class HeldArrays {
public:
    static bool is_big(const HashTable* array) { return array->nNumUsed >= kBig; }

    // The arrays that the next young collection will not start from. Throws std::bad_alloc.
    [[nodiscard]] std::vector<const HashTable*> list() const;

    // Before a young collection. Returns how many arrays it took out of the root buffer.
    size_t unbuffer_all();

    // After one. Searches all hidden objects once collections have wasted what a search costs.
    void search_if_due(const Collection& young);

    // Searches one more hidden object. Call end_search() after the last, before any PHP code runs.
    void add_holder(zend_object* holder);
    void end_search();

private:
    static constexpr uint32_t kBig = 1024;
    static constexpr size_t kLongestRoute = 4;

    struct Route {
        uint32_t holder;
        uint32_t length;
        // First a declared property's slot, or their count plus a position in the property table; then
        // positions in arrays.
        std::array<uint32_t, kLongestRoute> steps;
    };

    static HashTable* follow(const Route& route);
    void search();
    void search_holder(zend_object* holder);
    void search_value(const zval* value, Route route);

    std::vector<Route> routes_;
    // The shared arrays that the running search has seen.
    PointerMap seen_;
    Seconds credit_ = 0;
    Seconds last_search_ = 0;
    // Multiplies the credit needed. It rises with each search that finds nothing new.
    double patience_ = 1;
};

}  // namespace gcignore

#include "gcignore/engine/held_arrays.h"

#include <tuple>

#include "gcignore/core/allocation.h"
#include "gcignore/engine/hiding.h"
#include "gcignore/engine/root_buffer.h"
#include "gcignore/engine/store.h"
#include "gcignore/engine/variables.h"

namespace gcignore {
namespace {

// Bounds the work before each collection.
constexpr size_t kMostRoutes = 1024;
constexpr double kMostPatience = 32;
constexpr Seconds kSearchPerSlot = 20e-9;

HashTable* array_in(const zval* value) {
    if (Z_ISREF_P(value)) {
        if (!is_whole(Z_COUNTED_P(value)) || Z_TYPE_P(Z_REFVAL_P(value)) != IS_ARRAY ||
            Z_COUNTED_P(value) == session_reference()) {
            return nullptr;
        }
        value = Z_REFVAL_P(value);
    }
    const bool is_array =
        Z_TYPE_P(value) == IS_ARRAY && Z_REFCOUNTED_P(value) && is_whole(Z_COUNTED_P(value));
    return is_array ? Z_ARR_P(value) : nullptr;
}

HashTable* array_at(const HashTable* table, uint32_t position) {
    return table != nullptr && position < table->nNumUsed ? array_in(value_at(table, position)) : nullptr;
}

}  // namespace

// The big array at the end of `route`, if a hidden object holds one there now.
HashTable* HeldArrays::follow(const Route& route) {
    zend_object* holder = occupant_of(route.holder);
    if (holder == nullptr || hiding_of(holder) == Hiding::Visible) {
        return nullptr;
    }
    const uint32_t declared = holder->ce->default_properties_count;
    HashTable* array = route.steps[0] < declared
                           ? array_in(OBJ_PROP_NUM(holder, route.steps[0]))
                           : array_at(property_table_of(holder), route.steps[0] - declared);
    for (uint32_t step = 1; step < route.length; ++step) {
        array = array_at(array, route.steps[step]);
    }
    return array != nullptr && is_big(array) ? array : nullptr;
}

std::vector<const HashTable*> HeldArrays::list() const {
    std::vector<const HashTable*> arrays(routes_.size());
    std::transform(routes_.begin(), routes_.end(), arrays.begin(), follow);
    return arrays;
}

size_t HeldArrays::unbuffer_all() {
    size_t count = 0;
    const auto is_stale = [&count](const Route& route) {
        HashTable* array = follow(route);
        if (array != nullptr && is_buffered(array)) {
            unbuffer(array);
            ++count;
        }
        return array == nullptr;
    };
    routes_.erase(std::remove_if(routes_.begin(), routes_.end(), is_stale), routes_.end());
    return count;
}

// Recurses at most kLongestRoute deep.
void HeldArrays::search_value(const zval* value, Route route) {
    HashTable* array = array_in(value);
    if (array == nullptr) {
        return;
    }
    const bool shared = GC_REFCOUNT(array) > 1 || Z_ISREF_P(value);
    if (shared && !seen_.insert(array).second) {
        return;
    }
    if (is_big(array) && routes_.size() < kMostRoutes) {
        routes_.push_back(route);
    }
    if (route.length == kLongestRoute) {
        return;
    }
    uint32_t& position = route.steps[route.length++];
    for (position = 0; position < array->nNumUsed; ++position) {
        const zval* element = value_at(array, position);
        if (Z_TYPE_P(element) == IS_ARRAY || Z_ISREF_P(element)) {
            search_value(element, route);
        }
    }
}

void HeldArrays::search_holder(zend_object* holder) {
    const uint32_t declared = holder->ce->default_properties_count;
    for (uint32_t slot = 0; slot < declared; ++slot) {
        const zval* value = OBJ_PROP_NUM(holder, slot);
        if (Z_TYPE_INFO_P(value) == IS_ARRAY_EX || Z_ISREF_P(value)) {
            search_value(value, {holder->handle, 1, {slot}});
        }
    }
    const HashTable* table = property_table_of(holder);
    for (uint32_t position = 0; table != nullptr && position < table->nNumUsed; ++position) {
        // The declared ones are INDIRECT here, and so not arrays.
        search_value(element_at(table, position), {holder->handle, 1, {declared + position}});
    }
}

// Out of memory, some arrays go on being scanned.
void HeldArrays::add_holder(zend_object* holder) {
    static_cast<void>(try_allocating([&] { search_holder(holder); }));
}

// A holder that was hidden, restored and hidden again may have its routes twice.
void HeldArrays::end_search() {
    seen_ = {};
    const auto key = [](const Route& route) { return std::tie(route.holder, route.length, route.steps); };
    std::sort(routes_.begin(), routes_.end(),
              [&](const Route& one, const Route& other) { return key(one) < key(other); });
    const auto same = [&](const Route& one, const Route& other) { return key(one) == key(other); };
    routes_.erase(std::unique(routes_.begin(), routes_.end(), same), routes_.end());
}

void HeldArrays::search() {
    const Seconds start = now();
    const size_t known = routes_.size();
    routes_.clear();
    for_each_object([this](zend_object* object) {
        if (hidden_table_of(object) != nullptr) {
            add_holder(object);
        }
    });
    end_search();
    patience_ = routes_.size() > known ? 1 : std::min(patience_ * 2, kMostPatience);
    credit_ = 0;
    last_search_ = now() - start;
}

void HeldArrays::search_if_due(const Collection& young) {
    credit_ += young.waste();
    if (credit_ > std::max(last_search_, kSearchPerSlot * object_slots()) * patience_) {
        search();
    }
}

}  // namespace gcignore

// Keeps collections out of big arrays that are certainly alive. A collection could only find all that they
// hold alive, so skipping them changes nothing but the time. Only at a safe point.
#pragma once

#include <memory>

#include "gcignore/collect/sentinel.h"
#include "gcignore/heap/array_search.h"
#include "gcignore/support/allocation.h"

namespace gcignore {

class BigArrays {
public:
    BigArrays(const Settings& settings, Reader& reader, const Hider& hider)
        : settings_(settings), reader_(reader), hider_(hider) {}

    // Times that a big array was a root, and a collection did not scan it.
    [[nodiscard]] size_t skipped() const { return skipped_; }

    // Masks the arrays that a variable, or a hidden object that `exposure` leaves shut, leads to now.
    void mask(Sentinel& sentinel, const Exposure& exposure);

    // Those that the next young collection would mask. Throws std::bad_alloc.
    [[nodiscard]] PointerMap list() const;

    // Out of memory, these give up, and some arrays go on being scanned.
    void glance(Seconds budget);
    // Returns whether it has ended.
    bool search(Seconds budget);

    // `for_each_holder` takes a function, and calls it for each of some hidden objects.
    template <typename ForEach>
    void search_holders(ForEach for_each_holder);

private:
    struct Known {
        FoundArray found;
        // How many collections in a row have not found the array. Its frame may be in another fiber.
        int misses = 0;
    };

    [[nodiscard]] std::unique_ptr<ArraySearch> begin_search(ArraySearch::Scope scope) const;
    [[nodiscard]] HashTable* find(const AccessPath& path, const Navigator& navigator,
                                  const Exposure& exposure) const;
    size_t find_all(const Exposure& exposure);
    void adopt(ArraySearch& search);
    void drop_unused_starts();

    const Settings& settings_;
    Reader& reader_;
    const Hider& hider_;
    // Of the known paths. It allocates, so a request that finds no array has none.
    std::unique_ptr<PathStarts> starts_;
    std::vector<Known> known_;
    std::vector<HashTable*> to_mask_;
    std::unique_ptr<ArraySearch> search_;
    size_t skipped_ = 0;
};

template <typename ForEach>
void BigArrays::search_holders(ForEach for_each_holder) {
    std::unique_ptr<ArraySearch> search;
    bool has_memory = try_allocating([&] { search = begin_search(ArraySearch::Scope::Given); });
    for_each_holder([&](zend_object* holder) {
        has_memory = has_memory && try_allocating([&] { search->search_holder(holder); });
    });
    static_cast<void>(has_memory && try_allocating([&] { adopt(*search); }));
}

}  // namespace gcignore

#include "gcignore/analysis/array_list.h"

#include <algorithm>

#include "gcignore/analysis/holdings.h"

namespace gcignore {

std::vector<BigArray> find_big_arrays(Reader& reader, const Hider& hider, size_t big, PathStarts& starts) {
    ArraySearch search(reader, hider, ArraySearch::Scope::Everything, big);
    Deadline never(kForever);
    search.advance(never);

    const Navigator navigator(reader);
    std::vector<BigArray> arrays;
    std::vector<const HashTable*> pending;
    PointerMap seen;
    for (const FoundArray& found : search.found()) {
        if (const HashTable* array = search.starts().array_at(found.path, navigator);
            array != nullptr && seen.insert(array).second) {
            size_t shared = 0;
            Holdings holdings(pending, [&shared](const zend_refcounted* node) {
                shared +=
                    GC_TYPE(node) == IS_ARRAY ? reinterpret_cast<const HashTable*>(node)->nNumOfElements : 0;
            });
            holdings.add_elements(array);
            arrays.push_back({array, std::max(found.weight, holdings.elements() + shared),
                              starts.copy(search.starts(), found.path)});
        }
    }
    std::stable_sort(arrays.begin(), arrays.end(), [](const BigArray& one, const BigArray& other) {
        return one.elements > other.elements;
    });
    return arrays;
}

}  // namespace gcignore

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace gcignore {

// A number for each object handle, 0 at first. Memory is taken a page at a time, when the page is written.
// One block from calloc or realloc would not do: below 32 MB glibc may clear or copy all of it in one pause.
template <typename Number>
class PagedArray {
public:
    static constexpr size_t kPerPage = 4096 / sizeof(Number);

    // Throws std::bad_alloc.
    void make_room(size_t limit) {
        pages_.resize(std::max(pages_.size(), (limit + kPerPage - 1) / kPerPage));
    }

    // There must be room for `index`.
    [[nodiscard]] Number get(size_t index) const {
        const Page* page = pages_[index / kPerPage].get();
        return page != nullptr ? (*page)[index % kPerPage] : 0;
    }

    // There must be room for `index`. Throws std::bad_alloc.
    Number& writable(size_t index) {
        std::unique_ptr<Page>& page = pages_[index / kPerPage];
        if (!page) {
            page = std::make_unique<Page>();
        }
        return (*page)[index % kPerPage];
    }

    [[nodiscard]] size_t pages_taken() const {
        return pages_.size() - static_cast<size_t>(std::count(pages_.begin(), pages_.end(), nullptr));
    }

private:
    using Page = std::array<Number, kPerPage>;

    std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace gcignore

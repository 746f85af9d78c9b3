#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gcignore {

// A set of small integers. Unlike std::vector<bool> it can skip 64 members at a time.
class Bitset {
public:
    // Throws std::bad_alloc.
    void make_room(size_t limit) {
        const size_t words = (limit + kBits - 1) / kBits;
        if (words > words_.size()) {
            words_.resize(words);
        }
    }

    [[nodiscard]] bool contains(size_t value) const {
        return value / kBits < words_.size() && (words_[value / kBits] & bit(value)) != 0;
    }

    // There must be room for `value`. Returns whether it is new.
    bool insert(size_t value) {
        uint64_t& word = words_[value / kBits];
        const bool added = (word & bit(value)) == 0;
        word |= bit(value);
        return added;
    }

    void erase(size_t value) {
        if (value / kBits < words_.size()) {
            words_[value / kBits] &= ~bit(value);
        }
    }

    // Visits the non-members below `limit` in order. `visit` may insert values that it has been given.
    template <typename Visit>
    void for_each_absent(size_t limit, Visit visit) const {
        for (size_t base = 0; base < limit; base += kBits) {
            uint64_t absent = base / kBits < words_.size() ? ~words_[base / kBits] : ~uint64_t{0};
            for (size_t value = base; absent != 0 && value < limit; ++value, absent >>= 1U) {
                if ((absent & 1U) != 0) {
                    visit(value);
                }
            }
        }
    }

private:
    static constexpr size_t kBits = 64;

    static uint64_t bit(size_t value) { return uint64_t{1} << (value % kBits); }

    std::vector<uint64_t> words_;
};

}  // namespace gcignore

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gcignore {

// A set of small integers. Unlike std::vector<bool> it can skip 64 members at a time.
class Bitset {
public:
    static constexpr size_t kBits = 64;

    // Throws std::bad_alloc.
    void make_room(size_t limit) {
        const size_t words = (limit + kBits - 1) / kBits;
        if (words > words_.size()) {
            words_.resize(words);
            room_ = words * kBits;
        }
    }

    // Leaves no room, but keeps the memory: fresh pages for ten million members take milliseconds.
    void clear() {
        words_.clear();
        room_ = 0;
    }

    [[nodiscard]] size_t room() const { return room_; }
    [[nodiscard]] bool has_room_for(size_t value) const { return value < room_; }

    [[nodiscard]] bool contains(size_t value) const {
        return has_room_for(value) && (words_[value / kBits] >> (value % kBits) & 1U) != 0;
    }

    // There must be room for `value`. Returns whether it is new.
    bool insert(size_t value) {
        uint64_t& word = words_[value / kBits];
        const bool added = (word & bit(value)) == 0;
        word |= bit(value);
        return added;
    }

    // There must be room for `value`.
    void erase(size_t value) { words_[value / kBits] &= ~bit(value); }

    void intersect(const Bitset& other) {
        for (size_t index = 0; index < words_.size(); ++index) {
            words_[index] &= other.word(index);
        }
    }

    // Bit n says whether `index * kBits + n` is a member.
    [[nodiscard]] uint64_t word(size_t index) const { return index < words_.size() ? words_[index] : 0; }

private:
    static uint64_t bit(size_t value) { return uint64_t{1} << (value % kBits); }

    std::vector<uint64_t> words_;
    size_t room_ = 0;
};

// `word` must not be 0.
inline unsigned lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return static_cast<unsigned>(__builtin_ctzll(word));
#else
    unsigned position = 0;
    for (; (word & 1U) == 0; word >>= 1U) {
        ++position;
    }
    return position;
#endif
}

}  // namespace gcignore

#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gcignore {

// Maps non-null pointers to numbers. A heap walk asks it about each shared array, where the allocation
// that std::unordered_map makes for each entry would cost more than the walk.
class PointerMap {
public:
    // Keeps an existing number. Returns the key's number and whether the key is new. Throws std::bad_alloc.
    std::pair<uint32_t, bool> insert(const void* key, uint32_t number = 0) {
        if (size_ * 4 >= keys_.size() * 3) {
            grow();
        }
        const size_t slot = slot_of(key);
        const bool added = keys_[slot] == nullptr;
        if (added) {
            keys_[slot] = key;
            numbers_[slot] = number;
            ++size_;
        }
        return {numbers_[slot], added};
    }

private:
    // The slot that has `key`, or the empty one where it belongs.
    [[nodiscard]] size_t slot_of(const void* key) const {
        constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
        const size_t mask = keys_.size() - 1;
        size_t slot = static_cast<size_t>(reinterpret_cast<uintptr_t>(key) * kGoldenRatio >> 32U) & mask;
        while (keys_[slot] != nullptr && keys_[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    void grow() {
        PointerMap larger;
        larger.keys_.resize(keys_.empty() ? 64 : keys_.size() * 2);
        larger.numbers_.resize(larger.keys_.size());
        larger.size_ = size_;
        for (size_t old = 0; old < keys_.size(); ++old) {
            if (keys_[old] != nullptr) {
                const size_t slot = larger.slot_of(keys_[old]);
                larger.keys_[slot] = keys_[old];
                larger.numbers_[slot] = numbers_[old];
            }
        }
        *this = std::move(larger);
    }

    std::vector<const void*> keys_;
    std::vector<uint32_t> numbers_;
    size_t size_ = 0;
};

}  // namespace gcignore

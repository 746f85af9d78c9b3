#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gcignore {

// Maps non-null pointers to numbers, and never follows them. A heap walk asks it about each shared array,
// where the allocation that std::unordered_map makes for each entry would cost more than the walk. It is
// split into shards so that no single insertion has to move more than a fraction of the entries.
class PointerMap {
public:
    // Keeps an existing number. Returns the key's number and whether the key is new.
    // Throws std::bad_alloc.
    std::pair<uint32_t, bool> insert(const void* key, uint32_t number = 0) {
        if (shards_.empty()) {
            shards_.resize(kShards);
        }
        Shard& shard = shards_[shard_of(key)];
        if (shard.size * 4 >= shard.keys.size() * 3) {
            shard.grow();
        }
        const size_t slot = shard.slot_of(key);
        const bool added = shard.keys[slot] == nullptr;
        if (added) {
            shard.keys[slot] = key;
            shard.numbers[slot] = number;
            ++shard.size;
        }
        return {shard.numbers[slot], added};
    }

    [[nodiscard]] bool contains(const void* key) const { return find(key) != nullptr; }

    // The key's number, or null.
    [[nodiscard]] const uint32_t* find(const void* key) const {
        const Shard* shard = shards_.empty() ? nullptr : &shards_[shard_of(key)];
        if (shard == nullptr || shard->size == 0) {
            return nullptr;
        }
        const size_t slot = shard->slot_of(key);
        return shard->keys[slot] == key ? &shard->numbers[slot] : nullptr;
    }

private:
    static constexpr size_t kShards = 64;

    static uint64_t hash_of(uintptr_t number) {
        constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
        return number * kGoldenRatio >> 32U;
    }

    // Neighbours in memory are met together, and share a shard that is then in the processor's cache.
    static size_t shard_of(const void* key) {
        return hash_of(reinterpret_cast<uintptr_t>(key) >> 16U) % kShards;
    }

    struct Shard {
        // The slot that has `key`, or the empty one where it belongs.
        [[nodiscard]] size_t slot_of(const void* key) const {
            const size_t mask = keys.size() - 1;
            size_t slot = static_cast<size_t>(hash_of(reinterpret_cast<uintptr_t>(key))) & mask;
            while (keys[slot] != nullptr && keys[slot] != key) {
                slot = (slot + 1) & mask;
            }
            return slot;
        }

        void grow() {
            Shard larger;
            larger.keys.resize(keys.empty() ? 16 : keys.size() * 2);
            larger.numbers.resize(larger.keys.size());
            larger.size = size;
            for (size_t old = 0; old < keys.size(); ++old) {
                if (keys[old] != nullptr) {
                    const size_t slot = larger.slot_of(keys[old]);
                    larger.keys[slot] = keys[old];
                    larger.numbers[slot] = numbers[old];
                }
            }
            *this = std::move(larger);
        }

        std::vector<const void*> keys;
        std::vector<uint32_t> numbers;
        size_t size = 0;
    };

    std::vector<Shard> shards_;
};

}  // namespace gcignore

#pragma once

#include <string>

#include "gcignore/analysis/snapshot.h"

namespace gcignore {

// Null for an integer key.
inline const zend_string* key_at(const HashTable* table, uint32_t position) {
    return (HT_FLAGS(table) & HASH_FLAG_PACKED) != 0 ? nullptr : table->arData[position].key;
}

// From its key in a property table. Printable. Throws std::bad_alloc.
std::string property_name(const zend_string* key);

// Such as "Player::$world -> World::$server -> Server", printable, with the middle of a long path left out.
// `start` names the first node if that is no object. Throws std::bad_alloc.
std::string describe_path(const Snapshot& snapshot, const std::vector<NodeId>& path,
                          const std::string& start = "array");

}  // namespace gcignore

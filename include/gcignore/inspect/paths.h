#pragma once

#include <string>

#include "gcignore/inspect/snapshot.h"

namespace gcignore {

// Such as "Player::$world -> World::$server -> Server", printable, with the middle of a long path left out.
// Throws std::bad_alloc.
std::string describe_path(const Snapshot& snapshot, const std::vector<NodeId>& path);

}  // namespace gcignore

// Names a path through the nodes of a HeapMap.
#pragma once

#include <string>

#include "gcignore/analysis/heap_map.h"
#include "gcignore/zend/code.h"

namespace gcignore {

// Such as "Player::$world -> World::$server -> Server", printable, with the middle of a long path left out.
// `start` names the first node if that is no object. Throws std::bad_alloc.
std::string describe_path(const HeapMap& heap, const Literals& literals, const std::vector<NodeId>& path,
                          const std::string& start = "array");

}  // namespace gcignore

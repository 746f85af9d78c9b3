// What holds the nodes of a fine HeapMap from outside, by name. Valid until PHP code runs.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "gcignore/analysis/heap_map.h"
#include "gcignore/zend/code.h"

namespace gcignore {

class Roots {
public:
    // In the order in which they get to name what they lead to.
    enum class Rank : uint8_t {
        Variable,
        // Likely to hold its value only in passing: $this, or a variable with one of many instances of a
        // class.
        Passing,
        // The arrays among the literals and constants of the code.
        Code,
        // Temporaries, extensions, and whatever else cannot be read.
        Unknown,
    };

    struct Root {
        NodeId node;
        Rank rank;
        // The name stands for a list, such as the shutdown functions.
        bool is_listed;
        // Printable. Equal names have one address.
        const std::string* name;
    };

    // Throws std::bad_alloc.
    Roots(const HeapMap& heap, const Literals& literals);

    // By rank. A node may come more than once.
    [[nodiscard]] const std::vector<Root>& all() const { return roots_; }
    [[nodiscard]] std::vector<NodeId> nodes() const;

private:
    void add(NodeId node, Rank rank, bool is_listed, const std::string& name);

    std::vector<Root> roots_;
    std::unordered_set<std::string> names_;
};

}  // namespace gcignore

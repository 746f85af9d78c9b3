// The access paths of a heap, with siblings merged, and the choice of those where memory piles up. It knows a
// step only by its label. All of it throws std::bad_alloc.
//
// Each value is counted at one place: the end of a shortest path to it. A place's `parent` is the path
// without its last step. Its `owner` is the place whose bytes include its own. The two differ only for a
// *joint* place, whose values have a second holder: its owner is the place of their nearest dominator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace gcignore {

using PlaceId = uint32_t;

class PathTree {
public:
    static constexpr PlaceId kRoot = 0;

    enum class Shape : uint8_t {
        // Any of the elements of a container.
        Element,
        Named,
        // A property, which may lead to itself, as in a list or a tree. The path then goes back to it.
        Property,
    };

    struct Label {
        Shape shape = Shape::Named;
        // Only compared.
        const void* scope = nullptr;
        const void* name = nullptr;

        bool operator==(const Label& other) const {
            return shape == other.shape && scope == other.scope && name == other.name;
        }
    };

    struct Tally {
        size_t bytes = 0;
        size_t values = 0;
        // Those of the containers among the values, and how many of them have no name.
        size_t elements = 0;
        size_t nameless = 0;
    };

    struct Place {
        Label label;
        PlaceId parent = kRoot;
        PlaceId owner = kRoot;
        uint8_t depth = 0;
        bool is_joint = false;
        // Longer paths have been led back to it.
        bool recurs = false;
        Tally tally;
    };

    struct Row {
        PlaceId place = kRoot;
        size_t bytes = 0;
        size_t count = 0;
    };

    PathTree() : places_(1) { places_[kRoot].tally.values = 1; }

    // Both add the place if it is new. Places are numbered in that order.
    PlaceId step(PlaceId parent, const Label& label) { return find({label, parent, parent, false}); }
    PlaceId joint_step(PlaceId parent, const Label& label, PlaceId owner) {
        return find({label, parent, owner, true});
    }

    Tally& tally(PlaceId place) { return places_[place].tally; }
    [[nodiscard]] const Place& operator[](PlaceId place) const { return places_[place]; }
    [[nodiscard]] size_t size() const { return places_.size(); }

    [[nodiscard]] bool leads_through(PlaceId place, PlaceId ancestor) const;

    // No byte is in two rows. They are in no order.
    [[nodiscard]] std::vector<Row> choose_rows() const;

private:
    struct Way {
        Label label;
        PlaceId parent;
        PlaceId owner;
        bool is_joint;

        bool operator==(const Way& other) const {
            return label == other.label && parent == other.parent && owner == other.owner &&
                   is_joint == other.is_joint;
        }
    };

    struct Hash {
        size_t operator()(const Way& way) const noexcept;
    };

    PlaceId find(const Way& way);
    PlaceId add(const Way& way);
    [[nodiscard]] PlaceId earlier_round_of(const Way& way) const;

    std::vector<Place> places_;
    std::unordered_map<Way, PlaceId, Hash> ways_;
};

}  // namespace gcignore

#include "gcignore/analysis/path_tree.h"

#include <algorithm>

namespace gcignore {
namespace {

// These bound the tree's memory, whatever the shape of the heap. What lies beyond counts for the last place.
constexpr uint8_t kLongestPath = 48;
constexpr size_t kMostWays = size_t{1} << 18U;
constexpr PathTree::Label kBeyond{PathTree::Shape::Element, &kLongestPath};

// A pile has this many values for each of its holders.
constexpr size_t kPile = 4;
// Siblings whose values are this large each are worth a row, such as a buffer on each connection.
constexpr size_t kLargeValue = size_t{16} << 10U;
constexpr size_t kSmallestRow = 1024;
// A row with less than this part of a place's bytes does not help to explain them.
constexpr size_t kMinorPart = 20;

class RowChoice {
public:
    explicit RowChoice(const PathTree& tree)
        : tree_(tree),
          bytes_(tree.size()),
          first_owned_(tree.size()),
          next_owned_(tree.size()),
          piled_(tree.size()) {
        // A place is newer than its parent and its owner.
        for (auto id = static_cast<PlaceId>(tree.size() - 1); id != PathTree::kRoot; --id) {
            const PathTree::Place& place = tree[id];
            bytes_[id] += place.tally.bytes;
            bytes_[place.owner] += bytes_[id];
            next_owned_[id] = first_owned_[place.owner];
            first_owned_[place.owner] = id;
            note_pile(id);
        }
    }

    std::vector<PathTree::Row> run() && {
        choose_below(PathTree::kRoot);
        return std::move(rows_);
    }

private:
    // `$map[*]` is no better a name than `$map`.
    static bool is_nameless(const PathTree::Place& place) {
        return place.label.shape == PathTree::Shape::Element && !place.is_joint;
    }

    [[nodiscard]] bool is_single(PlaceId id) const { return tree_[id].tally.values == 1; }

    void note_pile(PlaceId id) {
        const PathTree::Place& place = tree_[id];
        const PathTree::Tally& tally = place.tally;
        if (!is_nameless(place) && tally.values >= kPile * tree_[place.parent].tally.values) {
            piled_[id] = tally.values;
        } else if (tally.nameless >= kPile * tally.values) {
            piled_[id] = tally.elements;
        }
        if (is_nameless(place)) {
            piled_[place.parent] = std::max(piled_[place.parent], piled_[id]);
        }
    }

    [[nodiscard]] bool may_be_row(PlaceId id) const {
        const PathTree::Place& place = tree_[id];
        const bool has_no_other_row = place.is_joint && tree_[place.owner].tally.values < kPile;
        return !is_nameless(place) && (piled_[id] > 0 || is_single(id) || has_no_other_row ||
                                       bytes_[id] >= kLargeValue * place.tally.values);
    }

    void choose_below(PlaceId id) {
        for (PlaceId owned = first_owned_[id]; owned != PathTree::kRoot; owned = next_owned_[owned]) {
            if (bytes_[owned] >= kSmallestRow) {
                choose(owned);
            }
        }
    }

    // The rows below a place replace it if they explain most of its bytes. Otherwise it gets a row, and only
    // those that are a different matter stay beside it.
    void choose(PlaceId id) {
        const size_t first = rows_.size();
        choose_below(id);
        if (!may_be_row(id)) {
            return;
        }
        const auto below = rows_.begin() + static_cast<ptrdiff_t>(first);
        const size_t bytes = bytes_[id];
        const auto is_minor = [&](const PathTree::Row& row) { return row.bytes < bytes / kMinorPart; };
        size_t explained = 0;
        bool has_merged_row = false;
        for (auto row = below; row != rows_.end(); ++row) {
            explained += is_minor(*row) ? 0 : row->bytes;
            has_merged_row = has_merged_row || (!is_minor(*row) && !is_single(row->place));
        }
        // One large element must not hide that the others pile up too.
        const bool is_pile = piled_[id] > 0;
        if (explained > (is_pile && !has_merged_row ? bytes / 4 * 3 : bytes / 2)) {
            return;
        }
        const bool has_siblings_below = is_pile || !is_single(id);
        const auto is_part = [&](const PathTree::Row& row) {
            return is_minor(row) || (has_siblings_below && !is_single(row.place));
        };
        rows_.erase(std::remove_if(below, rows_.end(), is_part), rows_.end());
        size_t rest = bytes;
        for (size_t index = first; index < rows_.size(); ++index) {
            rest -= rows_[index].bytes;
        }
        const PathTree::Tally& tally = tree_[id].tally;
        rows_.push_back({id, rest, is_pile ? piled_[id] : std::max(tally.elements, tally.values)});
    }

    const PathTree& tree_;
    // With those of the places that it owns.
    std::vector<size_t> bytes_;
    std::vector<PlaceId> first_owned_;
    std::vector<PlaceId> next_owned_;
    // How many values pile up there, or 0.
    std::vector<size_t> piled_;
    std::vector<PathTree::Row> rows_;
};

}  // namespace

size_t PathTree::Hash::operator()(const Way& way) const noexcept {
    constexpr size_t kMixer = 1'000'003;
    const size_t label =
        reinterpret_cast<uintptr_t>(way.label.scope) * kMixer + reinterpret_cast<uintptr_t>(way.label.name);
    return (label * kMixer + way.parent) * kMixer + way.owner;
}

PlaceId PathTree::find(const Way& way) {
    if (const auto known = ways_.find(way); known != ways_.end()) {
        return known->second;
    }
    if (places_[way.owner].label == kBeyond) {
        return way.owner;
    }
    if (!(way.label == kBeyond) && (places_[way.parent].depth >= kLongestPath || ways_.size() >= kMostWays)) {
        return step(way.owner, kBeyond);
    }
    const PlaceId earlier = earlier_round_of(way);
    places_[earlier].recurs = true;
    return ways_[way] = earlier != kRoot ? earlier : add(way);
}

PlaceId PathTree::add(const Way& way) {
    const auto depth = static_cast<uint8_t>(places_[way.parent].depth + 1);
    places_.push_back({way.label, way.parent, way.owner, depth, way.is_joint, false, {}});
    return static_cast<PlaceId>(places_.size() - 1);
}

// A property that comes again with no other class in between is recursion. Otherwise its class may be a
// collection that is used at two levels, so it has to come a third time. The bytes must stay with a place
// that dominates them.
PlaceId PathTree::earlier_round_of(const Way& way) const {
    if (way.label.shape != Shape::Property) {
        return kRoot;
    }
    PlaceId nearest = kRoot;
    bool follows_itself = true;
    for (PlaceId id = way.parent; id != kRoot; id = places_[id].parent) {
        const Place& place = places_[id];
        if (place.label == way.label && (!way.is_joint || (place.is_joint && place.owner == way.owner))) {
            if (follows_itself || nearest != kRoot) {
                return nearest != kRoot ? nearest : id;
            }
            nearest = id;
        }
        if (place.is_joint && !way.is_joint) {
            break;
        }
        follows_itself =
            follows_itself && (place.label.shape != Shape::Property || place.label.scope == way.label.scope);
    }
    return kRoot;
}

bool PathTree::leads_through(PlaceId place, PlaceId ancestor) const {
    while (place > ancestor) {
        place = places_[place].parent;
    }
    return place == ancestor;
}

std::vector<PathTree::Row> PathTree::choose_rows() const {
    return RowChoice(*this).run();
}

}  // namespace gcignore

#include "gcignore/analysis/holders.h"

#include <algorithm>
#include <map>

#include "gcignore/analysis/dominators.h"
#include "gcignore/analysis/links.h"
#include "gcignore/analysis/path_tree.h"
#include "gcignore/analysis/roots.h"

namespace gcignore {
namespace {

using Shape = PathTree::Shape;

constexpr PlaceId kNowhere = kNone;

// All closures of one declaration share their opcodes.
PathTree::Label label_of(const Step& step) {
    if (step.kind != Step::Kind::Member) {
        return {step.kind == Step::Kind::Element ? Shape::Element : Shape::Named, nullptr, step.name};
    }
    if (step.ce != nullptr) {
        return {Shape::Property, step.ce, step.name};
    }
    const zend_function* function = step.function;
    const void* code = function->common.function_name;
    return {Shape::Property, ZEND_USER_CODE(function->type) ? function->op_array.opcodes : code, step.name};
}

// A path must fit into a line of a log.
std::string without_middle(std::string path) {
    constexpr size_t kEachEnd = 240;
    constexpr std::string_view kArrow = " -> ";
    if (path.size() > 2 * kEachEnd) {
        const size_t first = path.rfind(kArrow, kEachEnd);
        const size_t last = path.find(kArrow, path.size() - kEachEnd);
        if (first != std::string::npos && last != std::string::npos) {
            path.replace(first, last - first, " -> ...");
        }
    }
    return path;
}

// Goes through the live nodes breadth first, and counts each value at its place in a PathTree.
class HolderSearch {
public:
    HolderSearch(HeapMap& heap, const Literals& literals)
        : heap_(heap),
          roots_(heap, literals),
          dominators_(find_dominators(heap.take_graph(), roots_.nodes())),
          places_(dominators_.size(), kNowhere),
          links_(heap, literals, Meet{*this}, session_reference()) {
        queue_.reserve(dominators_.size());
    }

    void run(Findings::Memory& memory) {
        const std::vector<Roots::Root>& roots = roots_.all();
        for (auto root = roots.begin(); root != roots.end();) {
            const Roots::Rank rank = root->rank;
            for (; root != roots.end() && root->rank == rank; ++root) {
                add_root(*root);
            }
            // What only the code holds is no holder's.
            is_counting_ = rank != Roots::Rank::Code;
            (is_counting_ ? memory.live : memory.code) += read_queue();
        }
        is_counting_ = false;
        is_dead_ = true;
        for (NodeId node = 0; node < places_.size(); ++node) {
            if (zend_refcounted* value = places_[node] == kNowhere ? heap_.whole_value_of(node) : nullptr) {
                memory.garbage += read(value, PathTree::kRoot);
            }
        }
    }

    // Paths that differ only in whether they are joint read the same, and make one row.
    [[nodiscard]] std::vector<Findings::Holder> name_rows(size_t limit) const {
        constexpr size_t kSpareRows = 256;
        std::vector<PathTree::Row> rows = tree_.choose_rows();
        std::stable_sort(rows.begin(), rows.end(),
                         [](const auto& one, const auto& other) { return one.bytes > other.bytes; });
        rows.resize(std::min(rows.size(), std::min(limit, rows.size()) + kSpareRows));
        std::vector<Findings::Holder> holders;
        std::map<std::string, size_t> positions;
        for (const PathTree::Row& row : rows) {
            const auto [entry, is_new] = positions.emplace(describe_row(row.place), holders.size());
            if (is_new) {
                holders.push_back({entry->first});
            }
            holders[entry->second].bytes += row.bytes;
            holders[entry->second].count += row.count;
        }
        return holders;
    }

private:
    // What a place's label stands for.
    struct Words {
        Step step;
        const std::string* root = nullptr;
        // The first value there, if that is an object.
        zend_object* example = nullptr;
        // A second holder of one of the values, and its step.
        PlaceId other = kNowhere;
        Step other_step{};
    };

    struct Meet {
        HolderSearch& search;
        void operator()(const Step& step, zend_refcounted* value) const { search.meet(step, value); }
    };

    // A node's place is final when it is first met, which is from its dominator if that holds it directly.
    PlaceId place_for(PlaceId parent, const Step& step, NodeId dominator) {
        const bool is_joint = dominator != holder_;
        if (!is_joint && step.kind == Step::Kind::Through) {
            return parent;
        }
        const PlaceId owner = !is_joint               ? parent
                              : dominator == kOutside ? PathTree::kRoot
                                                      : places_[dominator];
        const PlaceId place =
            is_joint ? tree_.joint_step(parent, label_of(step), owner) : tree_.step(parent, label_of(step));
        words_.resize(tree_.size(), {step});
        ++tree_.tally(place).values;
        return place;
    }

    void place_node(NodeId node, PlaceId place) {
        places_[node] = place;
        queue_.push_back(node);
    }

    void note_other_holder(NodeId node, PlaceId holder, const Step& step) {
        const PlaceId place = places_[node];
        if (words_[place].other != kNowhere) {
            return;
        }
        const bool is_sibling = holder == tree_[place].parent && label_of(step) == tree_[place].label;
        if (!is_sibling && !tree_.leads_through(holder, place)) {
            words_[place].other = holder;
            words_[place].other_step = step;
        }
    }

    void add_root(const Roots::Root& root) {
        const bool is_new = places_[root.node] == kNowhere;
        if (root.rank == Roots::Rank::Code) {
            if (is_new) {
                place_node(root.node, PathTree::kRoot);
            }
            return;
        }
        PlaceId place = tree_.step(PathTree::kRoot, {Shape::Named, nullptr, root.name});
        words_.resize(tree_.size(), {Step(), root.name});
        const Step step{root.is_listed ? Step::Kind::Element : Step::Kind::Through};
        if (!is_new) {
            if (root.rank != Roots::Rank::Unknown) {
                note_other_holder(root.node, place, step);
            }
            return;
        }
        PathTree::Tally& tally = tree_.tally(place);
        if (root.is_listed) {
            tally = {tally.bytes, 1, tally.elements + 1, tally.nameless + 1};
        } else {
            ++tally.values;
        }
        holder_ = kOutside;
        place_node(root.node, place_for(place, step, kOutside));
    }

    void meet(const Step& step, zend_refcounted* value) {
        const NodeId node = heap_.is_node(value) ? heap_.find(value) : kNone;
        if (node == kNone) {
            // A shared value that the map has missed would be counted for each of its holders.
            if (!heap_.is_node(value)) {
                parts_.emplace_back(value, is_counting_ ? place_for(place_, step, holder_) : place_);
            }
        } else if (is_dead_) {
            return;
        } else if (places_[node] == kNowhere) {
            // An object that was opened late may show a value that the graph has no edge to.
            const NodeId dominator = dominators_[node] != kNone ? dominators_[node] : kOutside;
            const bool is_placed = dominator == kOutside || places_[dominator] != kNowhere;
            place_node(node,
                       is_counting_ ? place_for(place_, step, is_placed ? dominator : kOutside) : place_);
        } else if (is_counting_) {
            note_other_holder(node, place_, step);
        }
    }

    // A node and the values that are part of it. Returns their bytes.
    size_t read(zend_refcounted* node, PlaceId place) {
        size_t bytes = 0;
        for (parts_.emplace_back(node, place); !parts_.empty();) {
            zend_refcounted* value = parts_.back().first;
            place_ = parts_.back().second;
            parts_.pop_back();
            const Contents contents = links_.of(value);
            bytes += contents.bytes;
            if (is_counting_) {
                PathTree::Tally& tally = tree_.tally(place_);
                tally = {tally.bytes + contents.bytes, tally.values, tally.elements + contents.elements,
                         tally.nameless + contents.nameless};
                if (GC_TYPE(value) == IS_OBJECT && words_[place_].example == nullptr) {
                    words_[place_].example = as_object(value);
                }
            }
        }
        return bytes;
    }

    size_t read_queue() {
        const auto ahead = [this](size_t lead) { return queue_[std::min(next_ + lead, queue_.size() - 1)]; };
        size_t bytes = 0;
        for (; next_ < queue_.size(); ++next_) {
            prefetch(heap_.value_of(ahead(size_t{2} * HeapMap::kLead)));
            heap_.fetch_children_of(ahead(HeapMap::kLead));
            holder_ = queue_[next_];
            bytes += read(heap_.value_of(holder_), places_[holder_]);
        }
        return bytes;
    }

    // Without the nameless steps at its end.
    [[nodiscard]] std::string describe(PlaceId place, const Step& last = {}) const {
        std::vector<PlaceId> places;
        for (; place != PathTree::kRoot; place = tree_[place].parent) {
            places.push_back(place);
        }
        std::string text;
        size_t named_length = 0;
        bool has_gap = false;
        const auto append = [&](const Step& step) {
            if (step.kind == Step::Kind::Member && std::exchange(has_gap, false)) {
                text += " -> ...";
            }
            append_step(text, step);
            named_length = step.kind >= Step::Kind::Key ? text.size() : named_length;
        };
        for (auto next = places.rbegin(); next != places.rend(); ++next) {
            if (const std::string* root = words_[*next].root) {
                text = *root;
                named_length = text.size();
            }
            append(words_[*next].step);
            has_gap = has_gap || tree_[*next].recurs;
        }
        append(last);
        return without_middle(text.substr(0, named_length));
    }

    [[nodiscard]] std::string describe_row(PlaceId id) const {
        const PathTree::Place& place = tree_[id];
        const Words& words = words_[id];
        std::string text = describe(id);
        const bool is_one_object = words.example != nullptr && place.tally.values == 1 &&
                                   place.tally.elements == 0 && place.label.shape != Shape::Element;
        const bool is_shared = words.other != kNowhere && (place.is_joint || place.tally.values == 1);
        const std::string other = is_shared ? describe(words.other, words.other_step) : text;
        return text + (is_one_object ? " -> " + name_of_object(words.example) : "") +
               (other != text ? ", shared with " + other : "");
    }

    const HeapMap& heap_;
    const Roots roots_;
    const std::vector<NodeId> dominators_;
    std::vector<PlaceId> places_;
    Links<Meet> links_;
    PathTree tree_;
    std::vector<Words> words_{1};
    std::vector<NodeId> queue_;
    size_t next_ = 0;

    // The node that is being read, the place of the part of it that is, and the parts that wait.
    NodeId holder_ = kOutside;
    PlaceId place_ = PathTree::kRoot;
    std::vector<std::pair<zend_refcounted*, PlaceId>> parts_;
    bool is_counting_ = true;
    bool is_dead_ = false;
};

}  // namespace

void find_holders(HeapMap& heap, const Literals& literals, size_t limit, Findings& findings) {
    // Every buffer has a few pages from the start.
    constexpr size_t kLargeBuffers = size_t{64} << 10U;
    HolderSearch search(heap, literals);
    search.run(findings.uses);
    std::vector<Findings::Holder>& holders = findings.holders = search.name_rows(limit);
    const size_t buffers = size_of_output_buffers();
    findings.uses.live += buffers;
    if (buffers >= kLargeBuffers) {
        holders.push_back({"(output buffers)", buffers, static_cast<size_t>(php_output_get_level())});
    }
    std::stable_sort(holders.begin(), holders.end(),
                     [](const auto& one, const auto& other) { return one.bytes > other.bytes; });
    holders.resize(std::min(holders.size(), limit));
}

}  // namespace gcignore

#include "gcignore/collect/big_arrays.h"

#include <algorithm>
#include <utility>

namespace gcignore {
namespace {

// Bounds the work before each collection, at some 50 microseconds.
constexpr size_t kMostArrays = 1024;
constexpr int kMostMisses = 8;
constexpr Seconds kScanPerElement = 20e-9;
constexpr Seconds kLeastScanForGlance = 0.5e-3;

bool starts_at_local(const PathStarts& starts, const AccessPath& path) {
    const std::optional<Variable> variable = starts.variable_of(path);
    return variable && variable->kind >= Variable::Kind::Local;
}

}  // namespace

HashTable* BigArrays::find(const AccessPath& path, const Navigator& navigator,
                           const Exposure& exposure) const {
    if (const std::optional<uint32_t> handle = starts_->holder_of(path)) {
        const zend_object* holder = occupant_of(*handle);
        const Hiding hiding = holder != nullptr ? hider_.hiding_of(holder) : Hiding::Visible;
        if (hiding == Hiding::Visible || exposure.opens(hiding, *handle)) {
            return nullptr;
        }
    }
    return starts_->array_at(path, navigator);
}

// Returns the weight of those that were there the last time, and are not now.
size_t BigArrays::find_all(const Exposure& exposure) {
    const Navigator navigator(reader_);
    size_t lost = 0;
    to_mask_.clear();
    for (Known& known : known_) {
        if (HashTable* array = find(known.found.path, navigator, exposure)) {
            to_mask_.push_back(array);
            known.misses = 0;
            known.found.weight = std::max<size_t>(known.found.weight, array->nNumUsed);
        } else if (!starts_->holder_of(known.found.path) || exposure.strongest == Hiding::Visible) {
            lost += known.misses++ == 0 ? known.found.weight : 0;
        }
    }
    const auto is_gone = [](const Known& known) { return known.misses > kMostMisses; };
    known_.erase(std::remove_if(known_.begin(), known_.end(), is_gone), known_.end());
    return lost;
}

// All paths are followed before any array is masked, since one may lead through another.
void BigArrays::mask(Sentinel& sentinel, const Exposure& exposure) {
    if (known_.empty()) {
        return;
    }
    static_cast<void>(try_allocating([&] {
        // An array that has only moved to another variable is found in a fraction of the time of its scan.
        const Seconds scan = kScanPerElement * static_cast<double>(find_all(exposure));
        if (scan > kLeastScanForGlance) {
            glance(std::min(scan, settings_.pause) / 4);
            find_all(exposure);
        }
        for (HashTable* array : to_mask_) {
            skipped_ += sentinel.mask(array) && is_buffered(array) ? 1 : 0;
        }
    }));
}

PointerMap BigArrays::list() const {
    const Navigator navigator(reader_);
    PointerMap arrays;
    for (const Known& known : known_) {
        if (const HashTable* array = find(known.found.path, navigator, {})) {
            arrays.insert(array);
        }
    }
    return arrays;
}

std::unique_ptr<ArraySearch> BigArrays::begin_search(ArraySearch::Scope scope) const {
    return std::make_unique<ArraySearch>(reader_, hider_, scope, static_cast<size_t>(settings_.big_array));
}

// Keeps the most lasting path to each array, and the heaviest arrays if there are too many.
void BigArrays::adopt(ArraySearch& search) {
    const std::vector<FoundArray> found = std::exchange(search.found(), {});
    if (found.empty()) {
        return;
    }
    drop_unused_starts();
    const Navigator navigator(reader_);
    PointerMap arrays;
    size_t lightest = SIZE_MAX;
    for (uint32_t index = 0; index < known_.size(); ++index) {
        lightest = std::min(lightest, known_[index].found.weight);
        if (const HashTable* array = find(known_[index].found.path, navigator, {})) {
            arrays.insert(array, index);
        }
    }
    const size_t before = known_.size();
    for (const FoundArray& candidate : found) {
        const bool may_fit = before < kMostArrays || candidate.weight > lightest;
        const HashTable* array = may_fit ? search.starts().array_at(candidate.path, navigator) : nullptr;
        if (array == nullptr) {
            continue;
        }
        if (const auto [index, is_new] = arrays.insert(array, static_cast<uint32_t>(known_.size())); is_new) {
            known_.push_back({{starts_->copy(search.starts(), candidate.path), candidate.weight}});
        } else {
            FoundArray& known = known_[index].found;
            known.weight = std::max(known.weight, candidate.weight);
            if (starts_at_local(*starts_, known.path) && !starts_at_local(search.starts(), candidate.path)) {
                known.path = starts_->copy(search.starts(), candidate.path);
            }
        }
    }
    if (known_.size() > kMostArrays) {
        std::nth_element(
            known_.begin(), known_.begin() + kMostArrays, known_.end(),
            [](const Known& one, const Known& other) { return one.found.weight > other.found.weight; });
        known_.resize(kMostArrays);
    }
}

void BigArrays::drop_unused_starts() {
    auto used = std::make_unique<PathStarts>();
    std::vector<Known> moved = known_;
    for (Known& known : moved) {
        known.found.path = used->copy(*starts_, known.found.path);
    }
    starts_ = std::move(used);
    known_.swap(moved);
}

void BigArrays::glance(Seconds budget) {
    Deadline deadline(budget);
    static_cast<void>(try_allocating([&] {
        const std::unique_ptr<ArraySearch> glance = begin_search(ArraySearch::Scope::Glance);
        glance->advance(deadline);
        adopt(*glance);
    }));
}

bool BigArrays::search(Seconds budget) {
    Deadline deadline(budget);
    bool has_ended = false;
    const bool has_memory = try_allocating([&] {
        if (!search_) {
            search_ = begin_search(ArraySearch::Scope::Everything);
        }
        has_ended = search_->advance(deadline);
        adopt(*search_);
    });
    if (has_ended || !has_memory) {
        search_.reset();
    }
    return !search_;
}

}  // namespace gcignore

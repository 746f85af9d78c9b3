#include "gcignore/schedule/gauges.h"

#include <utility>

#include "gcignore/system/process.h"
#include "gcignore/zend/allocator.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

constexpr size_t kCalmGrowth = size_t{256} << 10U;
// A count takes 50 ns for each descriptor, so with thousands it is made so much less often that it costs
// 0.5%.
constexpr Seconds kPeriodPerDescriptor = 10e-6;
constexpr size_t kGrowthPerAsking = size_t{16} << 20U;

// An overdraft leaves this much to the stack, to C libraries and to the collection that must repay it.
constexpr size_t kSystemReserve = size_t{8} << 20U;

// A table of weak keys matters if to double it would add this part of the heap.
constexpr size_t kHeapPerWeakTable = 32;

size_t resource_count() {
    return zend_hash_num_elements(&EG(regular_list));
}

}  // namespace

Sample Gauges::read(bool is_automatic) {
    Sample sample;
    sample.now = time();
    ask_at_ = ask_at_.value_or(sample.now + kAskingPeriod);
    if (is_automatic &&
        (sample.now >= *ask_at_ || zend_memory_usage(true) > heap_when_asked_ + kGrowthPerAsking)) {
        ask_system(sample.now);
    }
    const Hider& hider = parts_.hider;
    sample.frozen = hider.count(Hiding::AutoFrozen);
    sample.keeps_roots = hider.keeps_roots();
    sample.hidden =
        hider.count_up_to(strongest_seen_through(is_automatic)) - (sample.keeps_roots ? sample.frozen : 0);
    sample.usage = {Usage{zend_memory_usage(false), Allocator::limit()}, resident_, descriptors_,
                    sample.hidden > 0 ? weak_keys() : Usage()};
    sample.container_limit = container_limit_;
    sample.opened = static_cast<size_t>(std::max<zend_long>(EG(regular_list).nNextFreeElement, 0));
    const zend_gc_status status = collector_status();
    sample.roots = status.num_roots - std::min<size_t>(status.num_roots, parts_.padding.count());
    sample.threshold = std::max<size_t>(status.threshold, 1);
    sample.object_slots = object_slots();
    sample.automatic = is_automatic;
    return sample;
}

std::optional<size_t> Gauges::container_room(size_t resident) {
    if (!container_) {
        static_cast<void>(try_allocating([this] { container_.emplace(); }));
    }
    return container_ ? container_->room(resident) : std::nullopt;
}

void Gauges::ask_system(Seconds time) {
    const Usage descriptors = std::exchange(descriptors_, descriptor_usage());
    const size_t resident_before = resident_.used;
    fewest_resources_ = resource_count();
    heap_when_asked_ = zend_memory_usage(true);
    const size_t resident = resident_size();
    const std::optional<size_t> room = container_room(resident);
    resident_.used = resident - std::min(resident, heap_when_asked_);
    resident_.limit = room ? resident_.used + *room + 1 : 0;
    container_limit_ = room ? heap_when_asked_ + *room : 0;
    const bool is_calm =
        descriptors_.used <= descriptors.used && resident_.used <= resident_before + kCalmGrowth;
    period_ = std::max(is_calm ? kCalmAskingPeriod : kAskingPeriod,
                       kPeriodPerDescriptor * static_cast<double>(descriptors_.used));
    ask_at_ = time + period_;
}

size_t Gauges::system_room() {
    const size_t room = std::min(address_space_left(), container_room(resident_size()).value_or(SIZE_MAX));
    return room - std::min(room, kSystemReserve);
}

size_t Gauges::new_resources() {
    fewest_resources_ = std::min(fewest_resources_, resource_count());
    return resource_count() - fewest_resources_;
}

// Each key has an entry in its map and one in the engine's table. zend_hash_do_resize doubles a table that
// has under a 32nd of its places free.
Usage Gauges::weak_keys() const {
    Usage usage{zend_hash_num_elements(&EG(weakrefs)), 0};
    const auto consider = [&usage](const HashTable* table) {
        if (size_t{table->nTableSize} * sizeof(Bucket) * kHeapPerWeakTable > zend_memory_usage(false) &&
            table->nTableSize > kStockRoots) {
            const size_t most = table->nTableSize - table->nTableSize / 32;
            const size_t limit = usage.used + most - std::min<size_t>(most, table->nNumOfElements);
            usage.limit = usage.limit == 0 ? limit : std::min(usage.limit, limit);
        }
    };
    consider(&EG(weakrefs));
    for (const uint32_t handle : parts_.freezer.weak_maps()) {
        if (zend_object* map = occupant_of(handle); map != nullptr && is_weak_map(map->ce)) {
            consider(leading_table(map));
        }
    }
    return usage;
}

}  // namespace gcignore

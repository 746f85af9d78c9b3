#include "gcignore/collect/census.h"

#include "gcignore/support/allocation.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

// A look at all of them takes some ten microseconds.
constexpr size_t kMostProbes = 1024;

// Keeps step with no pattern of allocation.
uint32_t scatter(size_t number) {
    return static_cast<uint32_t>(number * 0x9E3779B97F4A7C15ULL >> 40U);
}

// It does not touch the object.
const zend_object* object_at(uint32_t handle) {
    const zend_object* object =
        handle > 0 && handle < object_slots() ? EG(objects_store).object_buckets[handle] : nullptr;
    return IS_OBJ_VALID(object) ? object : nullptr;
}

}  // namespace

// As the store doubles, one of each two probes stays, and keeps what it knows.
void Census::cover_store() {
    for (; object_slots() / stride_ >= kMostProbes; stride_ *= 2) {
        for (size_t index = 0; index < probes_.size() / 2; ++index) {
            probes_[index] = probes_[2 * index + scatter(index + stride_) % 2];
        }
        probes_.resize(probes_.size() / 2);
    }
    static_cast<void>(try_allocating([this] {
        for (size_t index = probes_.size(); index * stride_ < object_slots(); ++index) {
            probes_.push_back({static_cast<uint32_t>(index * stride_ + scatter(index + 1) % stride_)});
        }
    }));
}

void Census::look() {
    cover_store();
    for (Probe& probe : probes_) {
        if (is_hidden(probe)) {
            probe.frozen_at = probe.frozen_at.value_or(collections_);
        } else if (const zend_object* object = object_at(probe.handle);
                   object != probe.object || probe.frozen_at) {
            probe = {probe.handle, object};
        }
    }
}

size_t Census::unscanned() {
    cover_store();
    const auto is_unscanned = [this](const Probe& probe) {
        const zend_object* object = is_hidden(probe) ? nullptr : object_at(probe.handle);
        return object != nullptr && (object != probe.object || probe.is_new);
    };
    return static_cast<size_t>(std::count_if(probes_.begin(), probes_.end(), is_unscanned)) * stride_;
}

void Census::marked() {
    for (Probe& probe : probes_) {
        const zend_object* object = probe.frozen_at ? nullptr : object_at(probe.handle);
        probe.is_grey = object != nullptr && colour_of(object) == Colour::Grey;
    }
}

void Census::end_collection(Collection& young) {
    for (Probe& probe : probes_) {
        if (probe.frozen_at) {
            continue;
        }
        if (probe.object == nullptr || object_at(probe.handle) != probe.object) {
            probe = {probe.handle};
            continue;
        }
        probe.scans += probe.is_grey ? 1 : 0;
        young.visible += stride_;
        young.new_survivors += probe.is_new ? stride_ : 0;
        young.rescanned += probe.is_grey && probe.scans > 1 ? stride_ : 0;
        young.rescans += size_t{std::max(probe.scans, 1U) - 1} * stride_;
        probe.is_new = probe.is_grey = false;
    }
}

// What stays visible cannot be frozen, so its scans are no reason to try again.
void Census::froze() {
    look();
    for (Probe& probe : probes_) {
        probe.scans = 0;
        probe.is_new = false;
    }
}

void Census::end_freeing(Outcome& slice) {
    for (const Probe& probe : probes_) {
        if (probe.frozen_at && !is_hidden(probe)) {
            slice.spared += (collections_ - *probe.frozen_at) * stride_;
        }
    }
    look();
}

}  // namespace gcignore

#include "gcignore/schedule/gauges.h"

#include "gcignore/system/process.h"
#include "gcignore/zend/allocator.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

// A C library that fills a gigabyte a second gets 10 MB ahead. A sample takes 50 ns for each descriptor, so
// with thousands it is taken so much less often that it costs 0.5%. Timing it would count preemptions.
constexpr Seconds kSamplePeriod = 10e-3;
constexpr Seconds kPeriodPerDescriptor = 10e-6;

size_t resource_count() {
    return zend_hash_num_elements(&EG(regular_list));
}

}  // namespace

Reading Gauges::read(bool automatic, bool sample) {
    Reading reading;
    reading.now = settings_.test_clock ? *settings_.test_clock : now();
    if (automatic && (sample || reading.now >= sample_at_)) {
        take_sample(reading.now);
    }
    reading.usage = {Usage{zend_memory_usage(false), Allocator::limit()}, resident_, descriptors_};
    reading.roots = collector_status().num_roots;
    reading.object_slots = object_slots();
    reading.automatic = automatic;
    reading.growth_percent = settings_.growth;
    return reading;
}

void Gauges::take_sample(Seconds time) {
    descriptors_ = descriptor_usage();
    const size_t resident = resident_size();
    resident_.used = resident - std::min(resident, zend_memory_usage(true));
    resources_at_sample_ = resource_count();
    sample_at_ =
        time + std::max(kSamplePeriod, kPeriodPerDescriptor * static_cast<double>(descriptors_.used));
}

Seconds Gauges::cpu_time() {
    const Seconds time = thread_cpu_time() + cpu_time_offset_;
    cpu_time_offset_ += std::max(last_cpu_time_ - time, 0.0);
    last_cpu_time_ = std::max(last_cpu_time_, time);
    return last_cpu_time_;
}

size_t Gauges::new_resources() const {
    return resource_count() - std::min(resource_count(), resources_at_sample_);
}

}  // namespace gcignore

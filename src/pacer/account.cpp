#include "gcignore/pacer/account.h"

#include <utility>

namespace gcignore {
namespace {

// To freeze an object, and to count, scan and offer it if it dies frozen.
constexpr double kCostOfDyingFrozen = 2.5;
// The trace fetches ahead, and makes one pass where PHP's collector makes two.
constexpr double kCostOfTracing = 0.5;
constexpr size_t kSlotsPerScan = 20;
// sizeof(zend_array), without any element.
constexpr size_t kBytesPerArray = 56;

// About 2 ms. A program that has wasted less has nothing to gain, and the first freeze commits it to traces.
constexpr size_t kLeastWaste = 40'000;
// A collection of so many roots and live objects takes longer than the default budget, and the next is
// longer.
constexpr size_t kLongScan = 32'000;
// So many new objects may make a pause of 10 ms, beyond those that come with their own roots.
constexpr size_t kManyUnscanned = 100'000;
constexpr size_t kObjectsPerRoot = 4;

// To freeze an object unscanned saves one scan if it lives, and costs about this many if it is garbage.
constexpr size_t kSurvivorsPerGarbage = 8;
// One young collection in this many is made all the same, to see whether new objects still survive.
constexpr int kMostUnscannedFreezes = 16;

// At this backoff the losses of a wrong freeze are a tenth of what stock PHP has spent on the same objects.
constexpr double kMostBackoff = 32;
constexpr double kBackoffPerLoss = 8;

}  // namespace

// Waste is counted for each object and dies with it. So objects that live for two or three collections
// never run up enough, however long the program goes on making them.
bool Account::collected(const Collection& young, const Sample& sample) {
    // The object store never shrinks, and a freeze passes all of it.
    const size_t walk =
        (sample.object_slots - std::min(sample.object_slots, 2 * (sample.hidden + young.visible))) /
        kSlotsPerScan;
    const auto exceeds = [&](size_t scans, size_t price) {
        return static_cast<double>(scans) >= backoff_ * static_cast<double>(std::max(price, walk));
    };
    const size_t old = young.visible - young.new_survivors;
    const bool is_wasteful = young.rescanned * 2 >= young.freed && young.rescanned * 8 > old;
    const bool is_long = young.rescanned * 4 >= young.new_survivors && young.rescanned >= 2 * young.freed &&
                         exceeds(young.roots + young.new_survivors + young.rescanned, kLongScan);
    const bool pays =
        is_wasteful && (is_long || exceeds(young.rescans, std::max(young.visible, kLeastWaste)));
    reach_ = pays ? static_cast<double>(young.rescanned) / static_cast<double>(old) : reach_;
    // Many live arrays. Only the trace of a frozen heap can take those out of the buffer. If memory has grown
    // enough for them to be new, this is their one scan.
    const size_t growth =
        sample.memory() - std::min(std::exchange(memory_, sample.memory()), sample.memory());
    const bool has_array_roots = young.freed == 0 && exceeds(young.roots, kLongScan) &&
                                 young.roots > 2 * (young.new_survivors + young.rescanned) &&
                                 growth < young.roots * kBytesPerArray;
    const bool freezes = pays || has_array_roots;

    const bool most_survive = young.roots > 0 && young.new_survivors >= kSurvivorsPerGarbage * young.freed;
    const bool goes_on =
        most_survive && backoff_ == 1 && walk <= kStockRoots && (freezes || sample.frozen > 0);
    unscanned_freezes_ = goes_on ? kMostUnscannedFreezes : 0;
    return freezes || goes_on;
}

bool Account::fears_long_scan(const Sample& sample) const {
    return static_cast<double>(sample.unscanned) >=
           backoff_ * static_cast<double>(kManyUnscanned + kObjectsPerRoot * sample.roots);
}

void Account::passed(size_t roots, bool are_fruitless) {
    for (stock_roots_ += roots; stock_roots_ >= stock_threshold_; ++stock_collections_) {
        stock_roots_ -= stock_threshold_;
        stock_threshold_ = are_fruitless ? stock_threshold_ + kStockRoots
                                         : std::max(stock_threshold_ - kStockRoots, kStockRoots);
    }
}

// A loss counts for more than a gain, since a program that works in batches shows one of each in turn.
void Account::full_collection_ended(const FullResult& full) {
    const double cost = kCostOfDyingFrozen * static_cast<double>(full.total.died) +
                        kCostOfTracing * static_cast<double>(full.traced);
    const bool has_lost = !full.only_grew && cost > reach_ * full.total.spared;
    backoff_ = std::clamp(has_lost ? backoff_ * kBackoffPerLoss : backoff_ / 2, 1.0, kMostBackoff);
    // One of stock PHP's collections would have freed that, and lowered its threshold instead of raising it.
    if (!full.only_grew) {
        stock_threshold_ = std::max(stock_threshold_, 3 * kStockRoots) - 2 * kStockRoots;
    }
}

}  // namespace gcignore

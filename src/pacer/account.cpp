#include "gcignore/pacer/account.h"

namespace gcignore {
namespace {

// To freeze an object, and to count, scan and offer it if it dies frozen.
constexpr double kCostOfDyingFrozen = 3;
// The trace fetches ahead, and makes one pass where PHP's collector makes two.
constexpr double kCostOfTracing = 0.5;

// About 2 ms. A program that has wasted less has nothing to gain, and the first freeze commits it to traces.
constexpr size_t kLeastWaste = 40'000;
// A pause of 5 to 10 ms. From here on objects are frozen for the pause's sake, whatever it costs.
constexpr size_t kLongScan = 100'000;

// To freeze an object unscanned saves one scan if it lives, and costs about this many if it is garbage.
constexpr size_t kSurvivorsPerGarbage = 8;
// One young collection in this many is made all the same, to see whether new objects still survive.
constexpr int kMostUnscannedFreezes = 16;

// At this backoff the losses of a wrong freeze are a tenth of what stock PHP has spent on the same objects.
constexpr double kMostBackoff = 32;

}  // namespace

// Waste is counted for each object and dies with it. So objects that live for two or three collections
// never run up enough, however long the program goes on making them.
bool Account::collected(const Collection& young, const Sample& sample) {
    const bool most_survive = young.new_survivors >= kSurvivorsPerGarbage * (young.freed + 1);
    const bool is_worth_it =
        young.rescanned * 2 >= young.freed && young.rescans >= kLeastWaste &&
        static_cast<double>(young.rescans) >= backoff_ * static_cast<double>(young.visible);
    const bool freezes = is_worth_it || young.rescanned >= kLongScan;
    const bool keeps_growing = most_survive && is_growing_ && backoff_ == 1 && (freezes || sample.frozen > 0);
    unscanned_freezes_ = keeps_growing ? kMostUnscannedFreezes : 0;
    return freezes || keeps_growing;
}

bool Account::fears_long_scan(const Sample& sample) const {
    return static_cast<double>(sample.unscanned) >= backoff_ * kLongScan;
}

// A loss counts for more than a gain, since a program that works in batches shows one of each in turn.
void Account::full_collection_ended(bool only_grew, size_t died, double spared, size_t traced) {
    const double cost =
        kCostOfDyingFrozen * static_cast<double>(died) + kCostOfTracing * static_cast<double>(traced);
    const bool has_lost = !only_grew && cost > spared;
    backoff_ = std::clamp(has_lost ? backoff_ * 4 : backoff_ / 2, 1.0, kMostBackoff);
    is_growing_ = only_grew;
    unscanned_freezes_ = only_grew ? unscanned_freezes_ : 0;
}

}  // namespace gcignore

#include "gcignore/pacer/nursery.h"

#include <gtest/gtest.h>

#include "units.h"

namespace gcignore {
namespace {

class NurseryTest : public testing::Test {
protected:
    NurseryTest() {
        settings.pause = 2 * kMs;
        sample.automatic = true;
        sample.frozen = sample.hidden = 1000;
        sample.threshold = 1'000'000;
    }

    // A collection of as many roots as are due. Returns how many are due next.
    size_t collect(Collection young, Seconds each, Seconds shared = 0) {
        young.roots = nursery.roots_due(sample);
        young.waste = young.time = each * static_cast<double>(young.roots + young.rescanned) + shared;
        nursery.resize(overflow, young, sample);
        nursery.passed(young.roots, sample);
        return nursery.roots_due(sample);
    }

    static Collection fruitful() {
        Collection young;
        young.freed = 100;
        return young;
    }

    static FullResult loss() {
        FullResult full{Reason::Growth, false};
        full.total.died = 1000;
        return full;
    }

    Settings settings;
    Nursery nursery{settings};
    Sample sample;
    const Turn overflow{Trigger::Overflow, 2 * kMs, true, true, true, true};
};

TEST_F(NurseryTest, SlowRootsMakeTheNextCollectionSmaller) {
    EXPECT_LT(collect(fruitful(), 3 * kSlowScanTime), kStockRoots / 3);
}

TEST_F(NurseryTest, SurvivorsThatAnyCollectionScansAgainDoNot) {
    Collection young = fruitful();
    young.rescanned = 2 * kStockRoots;
    for (int collection = 0; collection < 10; ++collection) {
        EXPECT_EQ(collect(young, kSlowScanTime), kStockRoots);
    }
}

TEST_F(NurseryTest, NorDoesABigArrayThatAllRootsShare) {
    EXPECT_EQ(collect(fruitful(), kScanTime, 50 * kMs), kStockRoots);
}

TEST_F(NurseryTest, WithNothingFrozenOnlyCollectionsWithFewSurvivorsAreCut) {
    sample.frozen = sample.hidden = 0;
    Collection young;
    young.roots = kStockRoots;
    young.freed = 10 * kStockRoots;
    young.time = 40 * kMs;
    young.new_survivors = 1000;
    nursery.resize(overflow, young, sample);
    EXPECT_LT(nursery.roots_due(sample), kStockRoots / 3);

    young.roots = nursery.roots_due(sample);
    young.freed = 10 * young.roots;
    young.time = 10 * kMs;
    young.new_survivors = young.freed / 2;
    nursery.resize(overflow, young, sample);
    EXPECT_EQ(nursery.roots_due(sample), SIZE_MAX);
}

TEST_F(NurseryTest, CollectionsThatFreeNothingGrowSlowly) {
    size_t due = 0;
    for (int collection = 0; collection < 100; ++collection) {
        due = collect({}, kScanTime);
    }
    EXPECT_GT(due, 5 * kStockRoots);
    EXPECT_LT(due, 10 * kStockRoots);
    EXPECT_LE(collect(fruitful(), kScanTime), kStockRoots);
}

TEST_F(NurseryTest, OnceFreezingHasLostTheyGrowAsInStockPhp) {
    nursery.full_collection_ended(loss());
    for (size_t collections = 1; collections <= 5; ++collections) {
        EXPECT_EQ(collect({}, kScanTime), (collections + 1) * kStockRoots);
    }
}

TEST_F(NurseryTest, OnceFreezingHasLostCollectionsWithManySurvivorsAreNotCut) {
    nursery.full_collection_ended(loss());
    Collection young = fruitful();
    young.new_survivors = 1000;
    young.visible = 10 * sample.frozen;
    EXPECT_EQ(collect(young, 3 * kSlowScanTime), kStockRoots);
}

TEST_F(NurseryTest, WhatAFullCollectionFreesWouldHaveLoweredStocksThreshold) {
    nursery.full_collection_ended(loss());
    for (int collection = 0; collection < 5; ++collection) {
        collect({}, kScanTime);
    }
    nursery.full_collection_ended(loss());
    EXPECT_EQ(collect({}, kScanTime), 4 * kStockRoots);
}

TEST_F(NurseryTest, ObjectsThatMayHoldALargeHeapAreNotThawed) {
    nursery.full_collection_ended(loss());
    sample.usage[kMemory].used = 5 * kMegabytes;
    EXPECT_TRUE(nursery.thaws_after(loss(), sample));
    sample.usage[kMemory].used = 300 * kMegabytes;
    EXPECT_FALSE(nursery.thaws_after(loss(), sample));
}

TEST_F(NurseryTest, ArraysThatAreNewCallForNoFreeze) {
    sample.frozen = sample.hidden = 0;
    Collection young;
    young.roots = 4 * kStockRoots;
    sample.usage[kMemory].used = 10 * kMegabytes;
    EXPECT_FALSE(nursery.collected(young, sample));
    EXPECT_TRUE(nursery.collected(young, sample));
}

TEST_F(NurseryTest, ManyLiveArraysCallForAFreeze) {
    sample.frozen = sample.hidden = 0;
    Collection young;
    young.roots = kStockRoots;
    EXPECT_FALSE(nursery.collected(young, sample));
    young.roots = 4 * kStockRoots;
    EXPECT_TRUE(nursery.collected(young, sample));
}

}  // namespace
}  // namespace gcignore

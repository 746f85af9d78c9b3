#include "gcignore/report/statistics.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

Pause pause_of(Pause::Kind kind, Seconds length, size_t freed = 0) {
    Pause pause;
    pause.did(kind, freed);
    pause.length = length;
    return pause;
}

TEST(Statistics, APauseOnABoundIsInThatBoundsBin) {
    Statistics statistics;
    for (const Seconds length : {0.0, 0.0001, 0.00011, 0.002, 1.0, 1.1, 60.0}) {
        statistics.add(pause_of(Pause::Kind::Young, length));
    }
    std::vector<size_t> runs;
    for (const Totals& bin : statistics.bins) {
        runs.push_back(bin.runs);
    }
    EXPECT_EQ(runs, std::vector<size_t>({2, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 2}));
    EXPECT_EQ(statistics.all.longest_pause, 60.0);
}

TEST(Statistics, EachLabelIsItsBound) {
    for (const Bound& bound : kBounds) {
        EXPECT_EQ(std::stod(bound.label), bound.most);
    }
}

TEST(Statistics, SlicesAreManyPausesAndOneCollection) {
    Statistics statistics;
    Pause slice = pause_of(Pause::Kind::Full, 0.001, 5);
    statistics.add(slice);
    slice.completed = Reason::Growth;
    statistics.add(slice);
    statistics.add(pause_of(Pause::Kind::Upkeep, 0.001));
    EXPECT_EQ(statistics.all.runs, 3U);
    EXPECT_EQ(statistics.collections(), 1U);
    EXPECT_EQ(statistics.full.freed, 10U);
    EXPECT_EQ(statistics.last.kind, Pause::Kind::Upkeep);
}

TEST(Statistics, WasteIsMeasuredOrElseWhatFreeingCannotExplain) {
    Statistics statistics;
    statistics.add(pause_of(Pause::Kind::Upkeep, 1));
    statistics.add(pause_of(Pause::Kind::Young, 1, 100'000'000));
    EXPECT_EQ(statistics.waste, 0.0);
    Pause fruitless = pause_of(Pause::Kind::Young, 2);
    fruitless.waste = 1;
    statistics.add(fruitless);
    Pause called = pause_of(Pause::Kind::Young, 1, 10);
    called.waste = 0.25;
    called.is_called = true;
    statistics.add(called);
    EXPECT_EQ(statistics.waste, 2.25);
    EXPECT_EQ(statistics.called_waste, 0.25);
}

}  // namespace
}  // namespace gcignore

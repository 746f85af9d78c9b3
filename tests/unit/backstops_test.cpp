#include "gcignore/core/backstops.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20U;

// A process whose reading the test changes between collections.
struct Process {
    Reading reading;
    Backstops backstops;

    Process() {
        reading.memory = 1000;
        reading.resident = 1000;
        reading.growth_percent = 30;
        restart();
    }

    void restart(Seconds trace = 0) { backstops.restart(reading, trace); }

    std::optional<Reason> turn() {
        backstops.observe(reading);
        return backstops.due(reading);
    }

    void collect_fully(Reason reason, bool found_garbage) {
        backstops.learn(reason, found_garbage);
        restart();
    }

    // Returns 0 if none is due within a hundred turns.
    int turns_until_due() {
        for (int turns = 1; turns <= 100; ++turns) {
            if (turn()) {
                return turns;
            }
        }
        return 0;
    }
};

TEST(Backstops, NoneIsDueWhileNothingChanges) {
    EXPECT_EQ(Process().turns_until_due(), 0);
}

TEST(Backstops, MemoryGrowsFromItsLowestSinceTheRestart) {
    Process process;
    process.reading.memory = 1299;
    EXPECT_EQ(process.turn(), std::nullopt);
    process.reading.memory = 1300;
    EXPECT_EQ(process.turn(), Reason::Growth);
    process.restart();
    EXPECT_EQ(process.turn(), std::nullopt);
    process.reading.memory = 500;
    EXPECT_EQ(process.turn(), std::nullopt);
    process.reading.memory = 650;
    EXPECT_EQ(process.turn(), Reason::Growth);
}

TEST(Backstops, ThreeQuartersOfTheLimitComeBeforeOtherReasons) {
    Process process;
    process.reading.memory_limit = 100 * kMegabyte;
    process.reading.reserved = 75 * kMegabyte;
    process.restart();
    EXPECT_EQ(process.turn(), std::nullopt);
    process.reading.reserved += 1;
    process.reading.memory *= 2;
    EXPECT_EQ(process.turn(), Reason::MemoryLimit);
    process.reading.memory_limit = 0;
    EXPECT_EQ(process.turn(), Reason::Growth);
}

TEST(Backstops, ALongStrideBringsTheLimitNearerForAWhile) {
    Process process;
    process.reading.memory_limit = 100 * kMegabyte;
    process.reading.reserved = 20 * kMegabyte;
    EXPECT_EQ(process.turn(), std::nullopt);
    process.reading.reserved = 40 * kMegabyte;
    EXPECT_EQ(process.turn(), Reason::MemoryLimit);
    EXPECT_EQ(process.turn(), std::nullopt);
    EXPECT_TRUE(process.backstops.nears_limit(process.reading, 65));
}

TEST(Backstops, FallingMemoryIsNoStride) {
    Process process;
    process.reading.memory_limit = 100 * kMegabyte;
    process.reading.reserved = 70 * kMegabyte;
    process.restart();
    process.reading.reserved = 30 * kMegabyte;
    EXPECT_EQ(process.turn(), std::nullopt);
}

void expect_pile_limited(Process& process, size_t& count, Reason reason) {
    count = 100;
    process.restart();
    // Stock PHP has had a hundred, however few are left.
    count = 10;
    process.restart();
    count = 151;
    EXPECT_EQ(process.turn(), std::nullopt);
    count = 152;
    EXPECT_EQ(process.turn(), reason);
    process.restart();
    EXPECT_EQ(process.turn(), std::nullopt);
}

TEST(Backstops, ResourcesMayExceedTheirMostByHalf) {
    Process process;
    expect_pile_limited(process, process.reading.resources, Reason::Resources);
}

TEST(Backstops, ForeignObjectsMayExceedTheirMostByHalf) {
    Process process;
    process.reading.foreign_objects[0] = 10000;
    expect_pile_limited(process, process.reading.foreign_objects[1], Reason::ForeignObjects);
}

TEST(Backstops, APileStaysWithinTwiceThatOfStockPhp) {
    for (const size_t live : {1U, 2U, 3U, 10U, 1000U}) {
        for (const size_t dying : {1U, 2U, 7U, 500U}) {
            Process process;
            process.reading.resources = live;
            process.restart();
            do {
                process.reading.resources += dying;
                ASSERT_LE(process.reading.resources, 2 * (live + dying)) << live << " and " << dying;
            } while (!process.turn());
        }
    }
}

TEST(Backstops, ThePeriodIsASecondOrTwoHundredTraces) {
    for (const auto& [trace, period] : {std::pair{0.001, 1.0}, std::pair{0.1, 20.0}}) {
        Process process;
        process.reading.now = 50;
        process.restart(trace);
        process.reading.now = 50 + period - 0.01;
        EXPECT_EQ(process.turn(), std::nullopt) << trace;
        process.reading.now = 50 + period + 0.01;
        EXPECT_EQ(process.turn(), Reason::Periodic) << trace;
    }
}

TEST(Backstops, ThePeriodIsTwentyTracesAboveAnEighthOfTheLimit) {
    for (const size_t megabytes : {16, 17}) {
        Process process;
        process.reading.memory = megabytes * kMegabyte;
        process.reading.memory_limit = 128 * kMegabyte;
        process.restart(0.01);
        process.reading.now = 0.19;
        EXPECT_EQ(process.turn(), std::nullopt);
        process.reading.now = 0.21;
        EXPECT_EQ(process.turn() == Reason::Periodic, megabytes == 17);
    }
}

// Leaves a process whose resident size called for a full collection in the fifth turn.
Process grown_in_five_turns() {
    Process process;
    for (int turn = 1; turn <= 5; ++turn) {
        process.reading.resident += 60;
        EXPECT_EQ(process.turn() == Reason::ResidentSize, turn == 5) << turn;
    }
    return process;
}

TEST(Backstops, TurnsStandInForAResidentSizeThatFoundGarbage) {
    Process process = grown_in_five_turns();
    process.collect_fully(Reason::ResidentSize, true);
    EXPECT_EQ(process.turns_until_due(), 5);
    process.collect_fully(Reason::ResidentSize, true);
    EXPECT_EQ(process.turns_until_due(), 5);
    process.collect_fully(Reason::Growth, false);
    EXPECT_EQ(process.turns_until_due(), 5);
    process.collect_fully(Reason::ResidentSize, false);
    EXPECT_EQ(process.turns_until_due(), 0);
}

TEST(Backstops, AResidentSizeThatFoundNothingMustGrowAgain) {
    Process process = grown_in_five_turns();
    process.collect_fully(Reason::ResidentSize, false);
    EXPECT_EQ(process.turns_until_due(), 0);
    process.reading.resident = 1690;
    EXPECT_EQ(process.turn(), Reason::ResidentSize);
}

}  // namespace
}  // namespace gcignore

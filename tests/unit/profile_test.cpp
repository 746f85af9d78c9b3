#include "gcignore/report/profile.h"

#include <gtest/gtest.h>

#include <random>

#include "gcignore/schedule/pause.h"

namespace gcignore {
namespace {

// A run on a made-up clock. Each sample's `scan` is the number of the collection that it came before.
struct TracedRun {
    void collect(Seconds work, size_t size, Seconds pause) {
        elapsed += work;
        if (profile.wants_sample(elapsed, size)) {
            const Seconds cost = price * static_cast<double>(size);
            Findings findings;
            findings.scan = totals.runs;
            profile.sampled(fails ? std::nullopt : std::optional(findings), elapsed, size, cost);
            elapsed += cost;
            ++samples;
        }
        profile.collected(pause);
        totals.add(pause, 0);
        elapsed += pause;
    }

    // What is promised: a fifth of the run, and 50 ms.
    [[nodiscard]] bool is_within_share() const { return profile.sampling_time() <= elapsed / 5 + 0.05; }

    // Throws if there is none.
    [[nodiscard]] const Profile::Sample& sample() const {
        return profile.slowest_sample().value();  // NOLINT(bugprone-unchecked-optional-access)
    }

    Profile profile;
    Totals totals;
    Seconds price = 100e-9;
    bool fails = false;
    Seconds elapsed = 0;
    size_t samples = 0;
};

TEST(Profile, KeepsTheSampleWithTheMostGarbageOnCycles) {
    Profile profile;
    const auto sample = [&](size_t bytes, const std::vector<Findings::Class>& classes) {
        Findings findings;
        findings.garbage.bytes = bytes;
        findings.garbage.classes = classes;
        profile.sampled(findings, 0, 1000, 0);
    };
    sample(900, {});
    EXPECT_FALSE(profile.sample_of_garbage());
    for (const size_t bytes : {100, 300, 200}) {
        sample(bytes, {{"Post", 1, bytes}});
    }
    EXPECT_EQ(profile.sample_of_garbage().value_or(Findings()).garbage.bytes, 300U);
    EXPECT_FALSE(profile.slowest_sample());
}

TEST(Profile, SamplesTheFirstCollectionOfAShortRun) {
    TracedRun run;
    run.collect(0.001, 50'000, 0.001);
    EXPECT_EQ(run.sample().at, 0.001);
    EXPECT_EQ(run.sample().pause, 0.001);
}

TEST(Profile, SamplingStaysWithinItsShare) {
    for (uint32_t seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        const auto up_to = [&](double most) { return most * static_cast<double>(random() % 1000) / 1000; };
        TracedRun run;
        run.price = 20e-9 + up_to(80e-9);
        double size = 1000;
        for (int collection = 0; collection < 300; ++collection) {
            size = std::min(size * (1 + up_to(0.1)), 1e7);
            const Seconds pause = up_to(20e-9 * size);
            run.collect(up_to(0.01), static_cast<size_t>(size), pause);
            ASSERT_TRUE(run.is_within_share()) << "seed " << seed;
        }
        EXPECT_GT(run.samples, 1U);
    }
}

TEST(Profile, ASampleThatCostsMoreThanForeseenIsPaidOffBeforeTheNext) {
    TracedRun run;
    run.price = 5e-6;
    run.collect(0.01, 100'000, 0.001);
    ASSERT_FALSE(run.is_within_share());
    for (size_t size = 100'000; run.samples == 1; size += 100) {
        run.collect(0.01, size, 0.01);
    }
    EXPECT_TRUE(run.is_within_share());
}

TEST(Profile, ASteadyRunIsSampledOnce) {
    TracedRun run;
    for (int collection = 0; collection < 1000; ++collection) {
        run.collect(0.01, 100'000, collection % 2 == 0 ? 0.002 : 0.0022);
    }
    EXPECT_EQ(run.samples, 1U);
}

TEST(Profile, KeepsASampleFromThePeakOfAHeapThatGrowsAndGoes) {
    TracedRun run;
    for (size_t step = 1; step < 200; ++step) {
        const size_t size = 10'000 * std::min(step, 200 - step);
        run.collect(0.02, size, 20e-9 * static_cast<double>(size));
    }
    EXPECT_GE(run.sample().pause, run.totals.longest_pause / 2);
}

TEST(Profile, ALargerHeapWithAShorterPauseDoesNotReplaceTheSample) {
    TracedRun run;
    run.collect(1, 10'000, 0.01);
    run.collect(1, 100'000, 0.001);
    EXPECT_EQ(run.samples, 2U);
    EXPECT_EQ(run.sample().findings.scan, 0U);
    EXPECT_EQ(run.sample().pause, 0.01);
}

TEST(Profile, CatchesSlowPausesThatBeginWithoutGrowth) {
    TracedRun run;
    for (int collection = 0; collection < 100; ++collection) {
        run.collect(0.01, 100'000, collection > 50 && collection % 2 == 0 ? 0.02 : 0.001);
    }
    EXPECT_EQ(run.sample().pause, 0.02);
    EXPECT_LT(run.samples, 10U);
}

TEST(Profile, OneFreakPauseCostsOnlyAFewSamples) {
    TracedRun run;
    for (int collection = 0; collection < 1000; ++collection) {
        run.collect(0.01, 100'000, collection == 50 ? 0.5 : 0.001);
    }
    EXPECT_LT(run.samples, 10U);
}

TEST(Profile, FailedSamplesAreChargedAndLeaveTheLastGoodOne) {
    TracedRun run;
    run.collect(0.01, 100'000, 0.001);
    run.fails = true;
    for (int collection = 0; collection < 1000; ++collection) {
        run.collect(0.001, 1'000'000, 0.02);
        ASSERT_TRUE(run.is_within_share());
    }
    EXPECT_GT(run.samples, 1U);
    EXPECT_EQ(run.sample().pause, 0.001);
}

}  // namespace
}  // namespace gcignore

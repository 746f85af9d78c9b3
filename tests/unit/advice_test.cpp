#include "gcignore/report/advice.h"

#include <gtest/gtest.h>

#include "stories.h"

namespace gcignore {
namespace {

Advice advice_on(const Story& story) {
    return advise(story.run, story.statistics, story.profile);
}

// A heap of 500 MiB, of which so many are in 1,000 objects on dead cycles of two.
Findings heap_with_garbage(size_t mebibytes) {
    Findings heap;
    heap.memory = 500 * kMebibyte;
    heap.garbage = {mebibytes * kMebibyte, 1000, 0, 2, {{"Post"}, {"Author"}}, "Post::$author -> Post"};
    return heap;
}

Story switched_off(const Findings& heap) {
    Story story;
    story.run.collector_enabled = false;
    story.run.heap = heap;
    return story;
}

Story died(const std::optional<Findings>& heap) {
    Story story;
    story.run.died_at_limit = true;
    story.run.heap = heap;
    return story;
}

TEST(Advice, WithTheCollectorOffItTellsHowMuchIsGarbage) {
    const Advice advice = advice_on(switched_off(heap_with_garbage(400)));
    EXPECT_EQ(advice.finding,
              "The collector is off, and 400.0 MiB of the 500.0 MiB in use is garbage. "
              "The cycles are made by Post, Author.");
    EXPECT_EQ(advice.attempt, "gc_enable(); with gcignore.auto=1");
    EXPECT_EQ(advice.saving, "up to 80% of the run's memory");
    EXPECT_EQ(advice_on(switched_off(heap_with_garbage(4))).kind, Advice::Kind::None);
}

TEST(Advice, GarbageInOnePieceAtExitMayHaveBeenInUse) {
    Findings heap = heap_with_garbage(400);
    heap.garbage.largest_piece = 990;
    Story story = switched_off(heap);
    EXPECT_EQ(advice_on(story).attempt, "echo \\GcIgnore\\report();");
    story.run.moment = gcignore::Run::Moment::Running;
    EXPECT_TRUE(has(advice_on(story).attempt, "gc_enable();"));
}

TEST(Advice, ALoopThatCallsTheCollectorItselfIsNotToldThatItIsOff) {
    Story story = switched_off(heap_with_garbage(400));
    story.collect(0.5, 10, 0.5, true);
    EXPECT_TRUE(has(advice_on(story).attempt, "gcignore.explicit_full=0"));
}

TEST(Advice, ADeathAmidGarbageBlamesCollectionsThatCameLateOrNever) {
    Story story = died(heap_with_garbage(400));
    EXPECT_TRUE(has(advice_on(story).finding, "No collection ever ran."));
    story.collect(0.001, 10, 0);
    story.run.since_collection = 0.25;
    EXPECT_TRUE(has(advice_on(story).finding, "Collections came too late: the last ended 250.0 ms before."));
    EXPECT_EQ(advice_on(story).attempt, "gcignore.auto=1");
}

TEST(Advice, OtherDeathsGetOtherAdvice) {
    EXPECT_TRUE(has(advice_on(died(heap_with_garbage(4))).attempt, "a higher memory_limit"));
    EXPECT_TRUE(has(advice_on(died(std::nullopt)).finding, "could not be read"));

    Findings hidden = heap_with_garbage(400);
    hidden.garbage.leaked = 900;
    EXPECT_EQ(advice_on(died(hidden)).attempt, "\\GcIgnore\\collect_full();");

    Story automatic = died(heap_with_garbage(400));
    automatic.run.automatic = true;
    EXPECT_EQ(advice_on(automatic).attempt, "gc_collect_cycles();");
}

TEST(Advice, NativeMemoryInDeadCyclesGetsAutomaticMode) {
    Story story;
    Findings& heap = story.run.heap.emplace(heap_with_garbage(0));
    heap.uses.native = 600 * kMebibyte;
    EXPECT_TRUE(has(advice_on(story).finding, "600.0 MiB of native memory, outside PHP's heap"));
    EXPECT_EQ(advice_on(story).attempt, "holding fewer objects of extensions");

    heap.garbage.native = {"DOMDocument", 250};
    EXPECT_TRUE(has(advice_on(story).finding, "250 objects of DOMDocument wait in garbage"));
    EXPECT_EQ(advice_on(story).attempt, "gcignore.auto=1");
    story.run.automatic = true;
    EXPECT_EQ(advice_on(story).attempt, "holding fewer objects of extensions");
}

TEST(Advice, AHolderThatIsGoneAtExitIsNamedFromASample) {
    Findings sample;
    sample.memory = 100 * kMebibyte;
    sample.holders = {{"App::$log", 60 * kMebibyte, 9}, {"$rows", 30 * kMebibyte, 9}, {"$few", kMebibyte, 9}};
    Story story;
    story.profile.sampled(sample, 0, 1000, 0);
    story.collect(0.4, 10, 0.4);
    EXPECT_TRUE(has(advice_on(story).finding,
                    "In a sample, App::$log holds 60.0 MiB (60%); $rows holds 30.0 MiB (30%)."));
    EXPECT_EQ(advice_on(story).attempt, "gcignore.auto=1");
}

TEST(Advice, RealGarbageNamesItsClassesAndACycle) {
    Story story;
    story.profile.sampled(heap_with_garbage(10), 0, 1000, 0);
    story.collect(0.4, 1'000'000, 0.04);
    const Advice advice = advice_on(story);
    EXPECT_EQ(advice.finding,
              "The pauses free real garbage, so hiding will not help. The cycles are made by Post, Author.");
    EXPECT_EQ(advice.attempt, "breaking the cycle Post::$author -> Post");
    EXPECT_EQ(advice.saving, "about 18% of the run");
}

TEST(Advice, NoChangeOfCodeIsAskedForASavingThatNobodyWouldNotice) {
    Story story;
    story.profile.sampled(heap_with_garbage(10), 0, 1000, 0);
    story.collect(0.05, 100'000, 0.005);
    EXPECT_TRUE(has(advice_on(story).finding, "The cycles are made by Post, Author."));
    EXPECT_EQ(advice_on(story).attempt, "nothing");
}

TEST(Advice, NoSavingIsPromisedThatAutomaticModesOwnWorkMayEatUp) {
    Story story;
    story.collect(0.08, 200'000, 0.056);
    EXPECT_EQ(advice_on(story).saving,
              "no more than 5.6% of the run, and may cost some instead; "
              "shortens pauses that now take up to 80.0 ms");
}

TEST(Advice, ARunThatFreesNothingMayDoWithoutTheCollector) {
    Story story;
    story.collect(0.4, 0, 0.4);
    const Advice advice = advice_on(story);
    EXPECT_TRUE(has(advice.finding, "gc_disable(), which saves about 40% of the run"));
    EXPECT_EQ(advice.attempt, "gcignore.auto=1");
    EXPECT_TRUE(has(advice.saving, "about 27% of the run"));

    Story lighter;
    lighter.collect(0.16, 0, 0.16);
    EXPECT_EQ(advice_on(lighter).attempt, "gc_disable();");
    EXPECT_EQ(advice_on(lighter).saving, "about 16% of the run");
}

TEST(Advice, ExplicitCallsAreMadeYoungOnlyIfThatGains) {
    Story story;
    story.collect(0.4, 10, 0.4, true);
    EXPECT_EQ(advice_on(story).attempt, "gcignore.auto=1 gcignore.explicit_full=0");
    story.run.automatic = true;
    EXPECT_EQ(advice_on(story).attempt, "gcignore.explicit_full=0");
    story.run.explicit_full = false;
    EXPECT_EQ(advice_on(story).kind, Advice::Kind::None);

    Story fruitful;
    fruitful.collect(0.4, 1'000'000, 0.01, true);
    EXPECT_EQ(advice_on(fruitful).kind, Advice::Kind::Cycles);
}

TEST(Advice, AnObstacleToAutomaticModeIsNamed) {
    Story story;
    story.collect(0.4, 10, 0.4);
    story.run.obstacle = "the JIT is in the way";
    EXPECT_TRUE(has(advice_on(story).finding, "cannot run as PHP is set up now: the JIT is in the way."));
}

}  // namespace
}  // namespace gcignore

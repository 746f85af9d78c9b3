#include "gcignore/report/report.h"

#include <gtest/gtest.h>

#include "stories.h"

namespace gcignore {
namespace {

Findings suggesting(const std::vector<std::string>& names) {
    Findings findings;
    for (const std::string& name : names) {
        findings.suggestions.push_back({name, 1, 100, "Root", false, name.find('@') == std::string::npos});
    }
    return findings;
}

// One sample, which took no time, and one collection that freed nothing.
Story sampled(const Findings& findings, Seconds pause = 0.5) {
    Story story;
    story.profile.sampled(findings, 0, 1000, 0);
    story.collect(pause, 0, pause);
    return story;
}

std::string report_of(const Story& story) {
    return write_report(story.run, story.statistics, story.profile);
}

TEST(Report, InFull) {
    Findings findings;
    findings.scan = 2'000'021;
    findings.suggestions = {{"App\\World", 10, 1'900'000, "App\\Entity::$world -> App\\World", true},
                            {"Cache", 1, 999, "Cache", false}};
    findings.classes = {{"App\\Entity", 1'000'000, 96'000'000, 0}, {"Cache", 1, 472, 1}};
    findings.arrays = {{"Geo::$table", 50'000, true}, {"$rows", 2000, false}};
    Story story;
    story.collect(0.00005, 0, 0);
    story.profile.sampled(findings, 1.5, 1000, 0.5);
    story.collect(0.75, 1200, 0.6);
    story.collect(0.25, 34, 0.2);
    story.run.name = "/srv/app.php";
    story.run.command = "app.php --all";
    story.run.process = 41;
    story.run.thread = 42;
    story.run.time = 4;
    story.run.heap.emplace().leaks = {{"Session", 2, 160, "App\\World"}};

    EXPECT_EQ(report_of(story), R"(gcignore report for /srv/app.php
Process 41, thread 42: app.php --all

Collector: 25.0% of 4.0 s; collections: 3; longest pause: 750.0 ms; freed: 1,234
Sampling took 500.0 ms more.

Pauses
        up to        count        total
     100.0 us            1      50.0 us
     250.0 ms            1     250.0 ms  #######
        1.0 s            1     750.0 ms  ######################

Plan, sampled at 1.5 s, before a pause of 750.0 ms that made 2,000,021 visits
        saves      objects  class
    1,900,000           10  App\World (in cycles)
                              via App\Entity::$world -> App\World
          999            1  Cache
    To hide them by hand, run this whenever many such objects have been made:
        \GcIgnore\freeze(\App\World::class, \Cache::class);
    Hidden objects in cycles stay in memory, once dropped, until GcIgnore\collect_full().

Big arrays in that sample
     elements  path
       50,000  Geo::$table (skipped)
        2,000  $rows

Largest classes in that sample
        bytes      objects   with table  class
   96,000,000    1,000,000            0  App\Entity
          472            1            1  Cache

Hidden garbage at exit, which GcIgnore\collect_full() would free
        bytes      objects  class
          160            2  Session, kept by hidden App\World
    These include what the program let go of only as it ended.

Verdict: Collections spend 80% of their time on live values.
    Try:   gcignore.auto=1
    Saves: about 7% of the run; shortens pauses that now take up to 750.0 ms
    Where: in php.ini, or after -d on the command line
)");
}

TEST(Report, ARunWithoutTimeOrCollectionsDividesByNothing) {
    Story story;
    story.run.time = 0;
    EXPECT_TRUE(has(report_of(story), "Collector: 0.0% of 0.0 us; collections: 0;"));
    EXPECT_TRUE(has(report_of(story), "gcignore will not help.\n"));
    EXPECT_TRUE(has(report_of(sampled({}, 0)), "100.0 us            1       0.0 us\n"));
}

TEST(Report, ASmallShareGetsNoAdvice) {
    const std::string text = report_of(sampled(suggesting({"World"}), 0.002));
    EXPECT_TRUE(has(text, "gcignore will not help.\n"));
    EXPECT_FALSE(has(text, "World"));
}

TEST(Report, ASmallShareWithLongPausesStillGetsThePlan) {
    Story story = sampled(suggesting({"World"}));
    story.run.time = 100;
    EXPECT_TRUE(has(report_of(story), "Saves: no more than 0.5% of the run, and may cost some instead;"));
    EXPECT_TRUE(has(report_of(story), "freeze(\\World::class);\n"));
}

TEST(Report, WithoutAPlanThereIsNoFreezeLine) {
    Story unsampled;
    unsampled.collect(0.5, 0, 0.5);
    EXPECT_TRUE(has(report_of(unsampled), "Try:   gcignore.auto=1"));
    EXPECT_TRUE(has(report_of(sampled({})), "Hiding a class would save few"));
    EXPECT_FALSE(has(report_of(unsampled) + report_of(sampled({})), "freeze("));
}

TEST(Report, LeaksThatWereNotLookedForAreNotCalledNone) {
    Story story;
    EXPECT_TRUE(has(report_of(story), "Hidden garbage at exit: none"));
    story.run.heap.reset();
    EXPECT_TRUE(has(report_of(story), "Hidden garbage at exit: not checked"));
}

TEST(Report, OnlyARunWithNoCollectionLeakOrAdviceIsIdle) {
    const auto idle = [](const Story& story) { return is_idle(story.run, story.statistics, story.profile); };
    Story leaking;
    leaking.run.heap.emplace().leaks = {{"Session", 1, 80, "Session"}};
    Story dead;
    dead.run.died_at_limit = true;
    EXPECT_TRUE(idle({}));
    EXPECT_FALSE(idle(sampled({}, 0.00001)));
    EXPECT_FALSE(idle(leaking));
    EXPECT_FALSE(idle(dead));
}

TEST(Report, AnAnonymousClassStaysOutOfTheFreezeLine) {
    const std::string anonymous = "class@anonymous(/app.php:7)";
    const std::string mixed = report_of(sampled(suggesting({anonymous, "World"})));
    EXPECT_TRUE(has(mixed, "Call gc_ignore() on each class@anonymous(/app.php:7).\n"));
    EXPECT_TRUE(has(mixed, "freeze(\\World::class);\n"));
    // With no argument it would freeze everything.
    EXPECT_FALSE(has(report_of(sampled(suggesting({anonymous}))), "freeze("));
}

TEST(Report, ANumberWiderThanItsColumnStaysApart) {
    Findings findings;
    findings.classes = {{"Big", 4'000'000'000, 1'000'000'000'000, 0}};
    EXPECT_TRUE(has(report_of(sampled(findings)), " 1,000,000,000,000 4,000,000,000 "));
}

}  // namespace
}  // namespace gcignore

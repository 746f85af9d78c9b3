#include "gcignore/core/report.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using namespace std::string_literals;

const std::vector<Findings::Leak> kNoLeaks;

Findings suggesting(const std::vector<std::string>& names) {
    Findings findings;
    for (const std::string& name : names) {
        findings.suggestions.push_back({name, 1, 100, "Root", false});
    }
    return findings;
}

// One sample, which took no time, and one collection.
Profile profile_of(const Findings& findings, Seconds pause = 0.5) {
    Profile profile;
    profile.sampled(findings, 0, 1000, 0);
    profile.collected(pause, 0);
    return profile;
}

std::string report_of_second(const Profile& profile) {
    return write_report({"app.php", 1, kNoLeaks}, profile);
}

testing::AssertionResult has(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

TEST(Report, InFull) {
    Findings findings;
    findings.scan = 2'000'021;
    findings.suggestions = {{"App\\World", 10, 1'900'000, "App\\Entity::$world -> App\\World", true},
                            {"Cache", 1, 999, "Cache", false}};
    findings.classes = {{"App\\Entity", 1'000'000, 96'000'000, 0}, {"Cache", 1, 472, 1}};
    Profile profile;
    profile.collected(0.00005, 0);
    profile.sampled(findings, 1.5, 1000, 0.5);
    profile.collected(0.75, 1200);
    profile.collected(0.25, 34);

    EXPECT_EQ(write_report({"app.php", 4.5, {{{"Session", 2, 160, "App\\World"}}}}, profile),
              R"(gcignore report for app.php

Collector: 25.0% of 4.0 s; collections: 3; longest pause: 750.0 ms; freed: 1,234
Sampling took 500.0 ms more.

Pauses
       length        count        total
     < 0.1 ms            1      50.0 us
        < 1 s            2        1.0 s  #############################

Plan, sampled at 1.5 s, before a pause of 750.0 ms that made 2,000,021 visits
        saves      objects  class
    1,900,000           10  App\World (in cycles)
                              via App\Entity::$world -> App\World
          999            1  Cache

Largest classes in that sample
        bytes      objects   with table  class
   96,000,000    1,000,000            0  App\Entity
          472            1            1  Cache

Leaks at exit, which GcIgnore\collect_full() would free
        bytes      objects  class
          160            2  Session, kept by hidden App\World
    These include what the program let go of only as it ended.

Hidden objects in cycles stay in memory, once dropped, until GcIgnore\collect_full().
Try gcignore.auto=1, or run this whenever many such objects have been made:
    \GcIgnore\freeze(\App\World::class, \Cache::class);
)");
}

TEST(Report, ARunWithoutTimeOrCollectionsDividesByNothing) {
    const std::string text = write_report({"app.php", 0, kNoLeaks}, {});
    EXPECT_TRUE(has(text, "Collector: 0.0% of 0.0 us; collections: 0;"));
    EXPECT_TRUE(has(text, "gcignore will not help.\n"));
    EXPECT_TRUE(has(report_of_second(profile_of({}, 0)), "< 0.1 ms            1       0.0 us\n"));
}

TEST(Report, ASmallShareGetsNoAdvice) {
    const std::string text = report_of_second(profile_of(suggesting({"World"}), 0.002));
    EXPECT_TRUE(has(text, "gcignore will not help.\n"));
    EXPECT_FALSE(has(text, "World"));
}

TEST(Report, ASmallShareWithLongPausesStillGetsThePlan) {
    const std::string text = write_report({"app.php", 100, kNoLeaks}, profile_of(suggesting({"World"})));
    EXPECT_TRUE(has(text, "will not help the run time"));
    EXPECT_TRUE(has(text, "freeze(\\World::class);\n"));
}

TEST(Report, WithoutAPlanThereIsNoFreezeLine) {
    Profile unsampled;
    unsampled.collected(0.5, 0);
    EXPECT_TRUE(has(report_of_second(unsampled), "Try gcignore.auto=1"));
    EXPECT_TRUE(has(report_of_second(profile_of({})), "will not help"));
    EXPECT_FALSE(has(report_of_second(unsampled) + report_of_second(profile_of({})), "freeze("));
}

TEST(Report, LeaksThatWereNotLookedForAreNotCalledNone) {
    EXPECT_TRUE(has(write_report({"app.php", 1, std::nullopt}, {}), "Leaks at exit: not checked"));
    EXPECT_TRUE(has(write_report({"app.php", 1, kNoLeaks}, {}), "Leaks at exit: none"));
}

TEST(Report, AnAnonymousClassStaysOutOfTheFreezeLine) {
    const std::string anonymous = "class@anonymous\0/app.php:7$0"s;
    const std::string mixed = report_of_second(profile_of(suggesting({anonymous, "World"})));
    EXPECT_TRUE(has(mixed, "Call gc_ignore() on each class@anonymous(/app.php:7).\n"));
    EXPECT_TRUE(has(mixed, "freeze(\\World::class);\n"));
    // With no argument it would freeze everything.
    EXPECT_FALSE(has(report_of_second(profile_of(suggesting({anonymous}))), "freeze("));
}

TEST(Report, NoNameBringsAControlCharacterIn) {
    const std::string name = "A\x1B[2J\r\nforged\0\x07"s;
    Findings findings = suggesting({name});
    findings.classes = {{name, 1, 1, 0}};
    const std::string text = write_report({name, 1, {{{name, 1, 1, name}}}}, profile_of(findings));
    EXPECT_EQ(text.find_first_of("\x1B\r\0\x07"s), std::string::npos);
    EXPECT_FALSE(has(text, "\nforged"));
}

TEST(Report, ANumberWiderThanItsColumnStaysApart) {
    Findings findings;
    findings.classes = {{"Big", 4'000'000'000, 1'000'000'000'000, 0}};
    EXPECT_TRUE(has(report_of_second(profile_of(findings)), " 1,000,000,000,000 4,000,000,000 "));
}

}  // namespace
}  // namespace gcignore

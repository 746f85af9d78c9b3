#include "gcignore/support/destination.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

TEST(Destination, WordsAreKnownInAnySpellingAndAllElseIsAPath) {
    using Kind = Destination::Kind;
    const std::vector<std::pair<Kind, std::vector<const char*>>> spellings = {
        {Kind::None, {"", " ", "0", "Off", "none"}},
        {Kind::StandardError, {"stderr", " STDERR ", "php://stderr", "/dev/stderr", "1", "on"}},
        {Kind::StandardOutput, {"stdout", "php://stdout", "/dev/stdout"}},
        {Kind::Syslog, {"syslog", "Syslog"}},
        {Kind::File, {"./syslog", "/var/log/syslog", "stdout.txt", "stderr,stdout", "gc log"}},
    };
    for (const auto& [kind, texts] : spellings) {
        for (const char* text : texts) {
            EXPECT_EQ(parse_destination(text).kind, kind) << text;
        }
    }
}

TEST(Destination, OnlyTheProcessMarkIsExpanded) {
    EXPECT_EQ(parse_destination(" %p/gc-%p%p.log ").path_for(12), "12/gc-1212.log");
    EXPECT_EQ(parse_destination("100%-%s%n%").path_for(12), "100%-%s%n%");
    EXPECT_TRUE(parse_destination("gc-%p").names_process());
    EXPECT_FALSE(parse_destination("gc-%P").names_process());
}

}  // namespace
}  // namespace gcignore

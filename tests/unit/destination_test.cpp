#include "gcignore/support/destination.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

Destination file_named(const char* name) {
    return {Destination::Kind::File, name};
}

TEST(Destination, OnlyTheProcessMarkIsExpanded) {
    EXPECT_EQ(file_named("%p/gc-%p%p.log").path_for(12), "12/gc-1212.log");
    EXPECT_EQ(file_named("100%-%s%n%").path_for(12), "100%-%s%n%");
    EXPECT_TRUE(file_named("gc-%p").names_process());
    EXPECT_FALSE(file_named("gc-%P").names_process());
}

}  // namespace
}  // namespace gcignore

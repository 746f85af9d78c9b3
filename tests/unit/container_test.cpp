#include "gcignore/system/container.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace gcignore {
namespace {

class ContainerTest : public testing::Test {
protected:
    ContainerTest() {
        root = testing::TempDir() + "cgroupXXXXXX";
        EXPECT_NE(mkdtemp(root.data()), nullptr);
    }

    void TearDown() override { std::filesystem::remove_all(root); }

    void put(const std::string& path, const char* text) const {
        std::filesystem::create_directories(std::filesystem::path(root + path).parent_path());
        std::ofstream(root + path) << text;
    }

    [[nodiscard]] std::optional<size_t> room(size_t resident = 0) const {
        return Container(root).room(resident);
    }

    std::string root;
};

TEST_F(ContainerTest, WithNoFilesOrNoLimitThereIsNone) {
    EXPECT_EQ(room(), std::nullopt);
    put("/proc/self/cgroup", "nonsense\n4:memory:/\n0::/\n");
    put("/sys/fs/cgroup/memory.max", "max\n");
    put("/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    EXPECT_EQ(room(), std::nullopt);
}

TEST_F(ContainerTest, TheTightestGroupAboveTheProcessCounts) {
    put("/proc/self/cgroup", "0::/pod/worker\n");
    put("/sys/fs/cgroup/pod/worker/memory.max", "1000\n");
    put("/sys/fs/cgroup/pod/worker/memory.current", "100\n");
    EXPECT_EQ(room(), 900U);
    put("/sys/fs/cgroup/pod/memory.max", "2000\n");
    put("/sys/fs/cgroup/pod/memory.current", "1700\n");
    EXPECT_EQ(room(), 300U);
}

TEST_F(ContainerTest, ThePageCacheIsFreeButTheProcessIsNot) {
    put("/proc/self/cgroup", "0::/\n");
    put("/sys/fs/cgroup/memory.max", "1000\n");
    put("/sys/fs/cgroup/memory.current", "990\n");
    put("/sys/fs/cgroup/memory.stat", "anon 200\nfile 700\ninactive_file 500\nactive_file 190\n");
    EXPECT_EQ(room(), 700U);
    EXPECT_EQ(room(400), 600U);
    EXPECT_EQ(room(4000), 0U);
}

TEST_F(ContainerTest, VersionOneIsReadThoughOnlyItsOwnGroupIsMounted) {
    put("/proc/self/cgroup", "5:cpu,cpuacct:/docker/1f\n4:memory:/docker/1f\n");
    put("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n");
    put("/sys/fs/cgroup/memory/memory.usage_in_bytes", "800\n");
    put("/sys/fs/cgroup/memory/memory.stat", "cache 0\ninactive_file 1\ntotal_inactive_file 300\n");
    EXPECT_EQ(room(), 500U);
}

}  // namespace
}  // namespace gcignore

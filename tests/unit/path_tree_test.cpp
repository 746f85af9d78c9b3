#include "gcignore/analysis/path_tree.h"

#include <gtest/gtest.h>

#include <map>

namespace gcignore {
namespace {

constexpr size_t kMega = 1'000'000;
constexpr PathTree::Label kAnyElement{PathTree::Shape::Element};

using BytesByPlace = std::map<PlaceId, size_t>;

PathTree::Label member(const char* scope, const char* name) {
    return {PathTree::Shape::Property, scope, name};
}

// Adds `values` values that have `elements` elements between them.
PlaceId add_place(PathTree& tree, PlaceId parent, const PathTree::Label& label, size_t values, size_t bytes,
                  size_t elements = 0) {
    const PlaceId place = tree.step(parent, label);
    tree.tally(place) = {bytes, values, elements, elements};
    return place;
}

BytesByPlace bytes_by_place(const PathTree& tree) {
    BytesByPlace rows;
    for (const PathTree::Row& row : tree.choose_rows()) {
        rows[row.place] = row.bytes;
    }
    return rows;
}

TEST(PathTree, ARowIsTheDeepestPileThatHasMostOfTheBytes) {
    for (const size_t own : {kMega, 20 * kMega}) {
        PathTree tree;
        const PlaceId links = add_place(tree, PathTree::kRoot, member("Server", "links"), 1, 0, 200);
        const PlaceId link = add_place(tree, links, kAnyElement, 200, own);
        const PlaceId listeners = add_place(tree, link, member("Link", "listeners"), 200, 0, 4000);
        const PlaceId listener = add_place(tree, listeners, kAnyElement, 4000, kMega);
        add_place(tree, listener, member("Reply", "body"), 4000, 9 * kMega);
        EXPECT_EQ(bytes_by_place(tree), own == kMega ? (BytesByPlace{{listeners, 10 * kMega}})
                                                     : (BytesByPlace{{links, 30 * kMega}}));
    }
}

TEST(PathTree, OneLargeServiceHasARowBesideTheRestOfItsContainer) {
    PathTree tree;
    const PlaceId services = add_place(tree, PathTree::kRoot, member("App", "services"), 1, 0, 500);
    const PlaceId service = add_place(tree, services, kAnyElement, 500, 7 * kMega);
    const PlaceId lines = add_place(tree, service, member("Logger", "lines"), 1, 3 * kMega, 9000);
    EXPECT_EQ(bytes_by_place(tree), (BytesByPlace{{services, 7 * kMega}, {lines, 3 * kMega}}));
}

TEST(PathTree, JointBytesCountForTheirOwnerAndNotForThePathThatNamesThem) {
    PathTree tree;
    const PlaceId list = add_place(tree, PathTree::kRoot, member("A", "list"), 1, kMega, 100);
    const PlaceId shared = tree.joint_step(list, kAnyElement, PathTree::kRoot);
    tree.tally(shared) = {5 * kMega, 100};
    EXPECT_EQ(bytes_by_place(tree), (BytesByPlace{{list, kMega}, {shared, 5 * kMega}}));
}

TEST(PathTree, NoChainMakesItGrowWithoutEnd) {
    const PathTree::Label left = member("Left", "next");
    const PathTree::Label right = member("Right", "next");
    for (const auto& labels :
         {std::pair(left, left), std::pair(left, right), std::pair(kAnyElement, kAnyElement)}) {
        PathTree tree;
        PlaceId place = PathTree::kRoot;
        for (int step = 0; step < 10'000; ++step) {
            place = tree.step(tree.step(place, labels.first), labels.second);
        }
        EXPECT_LE(tree.size(), labels.first == kAnyElement ? 50U : 5U);
    }
}

}  // namespace
}  // namespace gcignore

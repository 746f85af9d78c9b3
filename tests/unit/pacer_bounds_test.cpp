// The pacer against stock PHP on seeded simulated programs. All bounds are in counts.
#include <gtest/gtest.h>

#include "paced_program.h"

namespace gcignore {
namespace {

// 6 ms.
constexpr double kShortPause = 120'000;

struct Phase {
    size_t steps;
    PacedProgram::Step step;
};

enum class Shape : uint8_t { Growing, Churning, Batches, Changing };

std::vector<Phase> program_of(Shape shape, std::mt19937& random) {
    // Evenly over the orders of magnitude.
    const auto up_to = [&random](double most) {
        return static_cast<size_t>(std::exp(std::uniform_real_distribution(0.0, std::log(most))(random)));
    };
    switch (shape) {
        case Shape::Growing:
            return {{300 + up_to(1000), growing()}};
        case Shape::Churning:
            return {{2000, churning(up_to(400))}};
        case Shape::Batches:
            return {{2000, in_batches(up_to(400))}};
        default:
            return {{up_to(400), growing()},
                    {700, in_batches(up_to(200))},
                    {700, churning(up_to(200))},
                    {200, growing()}};
    }
}

void expect_no_worse_than_stock(Shape shape, bool is_noisy) {
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        std::mt19937 random(seed);
        PacedProgram stock(false);
        PacedProgram paced(true);
        stock.heap.has_hub = paced.heap.has_hub = seed % 3 != 0;
        paced.has_polls = seed % 4 != 0;
        const std::vector<Phase> phases = program_of(shape, random);
        if (is_noisy) {
            paced.heap.slowness = [&random] { return std::uniform_real_distribution(1.0, 5.0)(random); };
        }
        for (const Phase& phase : phases) {
            stock.run(phase.steps, phase.step);
            paced.run(phase.steps, phase.step);
        }
        // These programs do little but make objects.
        EXPECT_LE(paced.total_work(), 1.15 * stock.total_work());
        EXPECT_LE(paced.peaks[kMemory], stock.peaks[kMemory] * 13 / 10);
        EXPECT_LE(paced.longest, std::max(stock.longest, kShortPause));
        EXPECT_EQ(paced.freed_at_polls, 0U);
    }
}

class PacerBoundsTest : public testing::TestWithParam<Shape> {};

TEST_P(PacerBoundsTest, OnAQuietMachine) {
    expect_no_worse_than_stock(GetParam(), false);
}

TEST_P(PacerBoundsTest, WithANoisyClock) {
    expect_no_worse_than_stock(GetParam(), true);
}

INSTANTIATE_TEST_SUITE_P(Shapes, PacerBoundsTest,
                         testing::Values(Shape::Growing, Shape::Churning, Shape::Batches, Shape::Changing));

}  // namespace
}  // namespace gcignore

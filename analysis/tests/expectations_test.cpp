#include "analysis/suite/planned_case.hpp"

#include <gmock/gmock.h>

namespace legwork {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(Expectations, BudgetLeavesOutLargeCounts) {
    const Case test{.perft = {{1, 20}, {2, 400}, {3, 8902}}};
    EXPECT_THAT(expectations(test, {.max_nodes = 400}),
                ElementsAre(Field(&Expectation::depth, 1), Field(&Expectation::depth, 2)));
}

TEST(Expectations, MoveListThatContradictsTheCountIsRefused) {
    const Case test{.perft = {{1, 2}}, .moves = ExpectedMoves{{"a1a2"}}};
    EXPECT_THROW((void)expectations(test), InputError);
}

}  // namespace
}  // namespace legwork

#include "analysis/counting/divide_diff.hpp"

#include <gmock/gmock.h>

namespace legwork {
namespace {

using reports::FindingKind;

Divide divide_of(std::vector<MoveNodes> moves, bool may_omit_empty_moves = false) {
    Divide divide{.moves = std::move(moves), .may_omit_empty_moves = may_omit_empty_moves};
    for (const MoveNodes& line : divide.moves) divide.total += line.nodes;
    return divide;
}

TEST(DivideDiff, NamesMovesThatCancelOutInTheTotal) {
    const DivideDiff diff = diff_divides(divide_of({{"a", 1}, {"b", 1}, {"c", 1}, {"d", 1}}),
                                         divide_of({{"a", 1}, {"a", 1}, {"e", 1}, {"d", 1}}), 1);
    EXPECT_EQ(diff.actual, diff.expected);
    EXPECT_THAT(diff.moves, testing::ElementsAre(WrongMove{FindingKind::duplicate, "a", 2},
                                                 WrongMove{FindingKind::missing, "b", 0},
                                                 WrongMove{FindingKind::missing, "c", 0},
                                                 WrongMove{FindingKind::extra, "e", 1}));
}

TEST(DivideDiff, TakesACountOfTwoAtDepthOneForADuplicate) {
    EXPECT_THAT(diff_divides(divide_of({{"a", 1}}), divide_of({{"a", 2}}), 1).moves,
                testing::ElementsAre(WrongMove{FindingKind::duplicate, "a", 2}));
}

TEST(DivideDiff, ListsMiscountsInTheOrderOfTheActualDivide) {
    const DivideDiff diff = diff_divides(divide_of({{"a", 5}, {"b", 6}, {"c", 7}}),
                                         divide_of({{"c", 7}, {"b", 5}, {"a", 6}}), 2);
    ASSERT_EQ(diff.miscounts.size(), 2U);
    EXPECT_EQ(diff.miscounts[0].move, "b");
    EXPECT_EQ(diff.miscounts[0].previous_move, "c");
    EXPECT_EQ(diff.miscounts[1].move, "a");
}

TEST(DivideDiff, LetsOnlyAnEngineOmitAMoveWithNothingBelowIt) {
    const Divide with_mate = divide_of({{"a", 5}, {"mate", 0}});
    EXPECT_FALSE(diff_divides(with_mate, divide_of({{"a", 5}}, true), 2).differs());
    EXPECT_TRUE(diff_divides(with_mate, divide_of({{"a", 5}}), 2).differs());
    EXPECT_TRUE(diff_divides(divide_of({{"a", 5}}), divide_of({{"a", 5}, {"illegal", 0}}, true), 2)
                    .differs());
}

TEST(DivideDiff, ComparesMovesThatAreSpeltAlikeByTheirSum) {
    const Divide expected = divide_of({{"a", 5}, {"b", 6}});
    const MoveGroups alike{{"a", "either"}, {"b", "either"}};
    EXPECT_FALSE(diff_divides(expected, divide_of({{"a", 6}, {"b", 5}}), 2, alike).differs());
    EXPECT_EQ(diff_divides(expected, divide_of({{"a", 6}, {"b", 6}}), 2, alike).miscounts.size(),
              2U);
}

TEST(DivideDiff, ComparesOnlyTheTotalsIfNoMovesAreListed) {
    const DivideDiff diff = diff_divides(divide_of({{"a", 5}}), {.total = 5}, 2);
    EXPECT_FALSE(diff.has_move_lists);
    EXPECT_FALSE(diff.differs());
}

}  // namespace
}  // namespace legwork

#include "analysis/diagnosis/judge.hpp"

#include <gmock/gmock.h>

#include "analysis/tests/faulty_engine.hpp"

// The counts in this file are Stockfish's.
namespace legwork::planted {
namespace {

using reports::Status;

// Taking en passant blocks the check here, though no game leads to the position.
Case blocking_en_passant(Count moves) {
    return {.fen = "k7/8/1K5r/2Pp4/8/8/8/8 w - d6 0 2", .unreachable = true, .perft = {{1, moves}}};
}

TEST(Judge, BlamesTheSuiteWhenTheEngineAndLegworkAgree) {
    const reports::CaseResult result = verdict_on(Fault::none, {.perft = {{1, 20}, {2, 401}}});
    ASSERT_THAT(fault_names(result), testing::ElementsAre("count"));
    EXPECT_THAT(result.findings.back().notes,
                testing::Contains(testing::HasSubstr("the suite is probably wrong")));
}

TEST(Judge, DoesNotAskAnEngineForDepthZero) {
    EXPECT_EQ(verdict_on(Fault::none, {.perft = {{0, 1}, {1, 20}}}).status, Status::pass);
    EXPECT_EQ(verdict_on(Fault::none, {.perft = {{0, 1}}}).status, Status::skip);
}

TEST(Judge, MakesARemarkOfAPositionThatCannotArise) {
    EXPECT_EQ(verdict_on(Fault::blocking_en_passant, blocking_en_passant(5)).status,
              Status::remark);
}

TEST(Judge, MakesNoRemarkOfAWrongNumberInTheSuite) {
    EXPECT_EQ(verdict_on(Fault::none, blocking_en_passant(6)).status, Status::fail);
}

TEST(Judge, LeavesACaseUnfinishedOnceItIsToldToStop) {
    const std::atomic<bool> flag = true;
    Judge judge(std::make_unique<FaultyEngine>(Fault::none), {.stop = {&flag}});
    const reports::CaseResult result =
        judge.judge({Case{.perft = {{1, 20}}}, Catalogue().find("chess")});
    EXPECT_TRUE(result.unfinished);
    EXPECT_TRUE(result.actual.empty());
}

}  // namespace
}  // namespace legwork::planted

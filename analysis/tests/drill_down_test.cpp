#include "analysis/diagnosis/drill_down.hpp"

#include <gmock/gmock.h>

#include "analysis/tests/faulty_engine.hpp"

// The counts in this file are Stockfish's.
namespace legwork::planted {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Four plies down, only e2e4 h8h7 e4e5 d7d5 and its like offer a capture en passant.
const Case passing_pawns{.fen = "7k/3p4/8/8/8/8/4P3/K7 w - - 0 1", .perft = {{5, 7537}}};
const Case hanging_rook{.fen = "4k2r/8/6N1/8/8/8/P7/K7 w k - 0 1", .perft = {{2, 119}}};

/// The same fault is to be found whether the engine lists its moves or gives only totals.
class DrillDownThrough : public testing::TestWithParam<Interface> {};

TEST_P(DrillDownThrough, SoundEnginePasses) {
    EXPECT_EQ(verdict_on(Fault::none, passing_pawns, GetParam()).status, reports::Status::pass);
}

TEST_P(DrillDownThrough, LostEnPassantIsFoundFourPliesDown) {
    const reports::CaseResult result =
        verdict_on(Fault::lost_en_passant, passing_pawns, GetParam());
    ASSERT_THAT(fault_names(result), ElementsAre("count", "missing e5d6"));
    const reports::Finding& finding = result.findings.back();
    EXPECT_THAT(finding.path, ElementsAre("e2e4", StartsWith("h8"), "e4e5", "d7d5"));
    EXPECT_THAT(finding.fen, HasSubstr("/3pP3/8/8/8/K7 w - d6"));
    EXPECT_THAT(finding.message, HasSubstr("en passant"));
    EXPECT_THAT(finding.notes, Contains("The fault shows from the FEN alone."));
    EXPECT_TRUE(finding.diagram);
}

TEST_P(DrillDownThrough, FaultInMakingAMoveIsToldApart) {
    const reports::CaseResult result =
        verdict_on(Fault::unmarked_en_passant, passing_pawns, GetParam());
    ASSERT_THAT(fault_names(result), ElementsAre("count", "missing e5d6"));
    EXPECT_THAT(result.findings.back().notes, Contains(HasSubstr("only after playing d7d5 ")));
}

TEST_P(DrillDownThrough, ExtraMoveHasItsReason) {
    const reports::CaseResult result =
        verdict_on(Fault::ignored_checks,
                   {.fen = "7k/7p/8/8/8/2p5/8/K7 w - - 0 1", .perft = {{1, 2}}}, GetParam());
    ASSERT_THAT(fault_names(result), ElementsAre("count", "extra a1b2"));
    EXPECT_THAT(result.findings.back().message, HasSubstr("King on b2"));
    EXPECT_EQ(result.findings.back().shrunk_fen, "7k/8/8/8/8/2p5/8/K7 w - - 0 1");
}

TEST_P(DrillDownThrough, CastlingRightThatSurvivesTheRookIsTraced) {
    const reports::CaseResult result =
        verdict_on(Fault::undying_castling, hanging_rook, GetParam());
    ASSERT_THAT(fault_names(result), ElementsAre("count", "extra e8g8"));
    const reports::Finding& finding = result.findings.back();
    EXPECT_THAT(finding.path, ElementsAre("g6h8"));
    EXPECT_THAT(finding.message, HasSubstr("Black has no right to castle"));
    EXPECT_THAT(finding.notes, Contains(HasSubstr("only after playing g6h8 ")));
    EXPECT_EQ(finding.shrunk_fen, "4k2r/8/6N1/8/8/8/8/K7 w k - 0 1");
}

INSTANTIATE_TEST_SUITE_P(Interfaces, DrillDownThrough,
                         testing::Values(Interface::divides, Interface::totals),
                         [](const auto& interface) {
                             return interface.index == 0 ? "Divides" : "Totals";
                         });

TEST(DrillDown, EngineThatIsSentNoMovesGivesItselfAwayByItsDeeperTotals) {
    const Case through_check{.fen = "4kr2/8/8/8/8/8/7P/4K2R w K - 0 1", .perft = {{1, 7}}};
    EXPECT_THAT(fault_names(verdict_on(Fault::castling_through_check, through_check,
                                       Interface::totals_without_moves)),
                ElementsAre("count", "extra e1g1"));
}

TEST(DrillDown, BadUnmakeIsTracedToTheMoveBefore) {
    const reports::CaseResult result = verdict_on(
        Fault::bad_unmake, {.fen = "7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", .perft = {{2, 19}}});
    ASSERT_THAT(fault_names(result), ElementsAre("count", "count e5e6"));
    EXPECT_THAT(
        result.findings.back().notes,
        ElementsAre(HasSubstr("only inside a count"), HasSubstr("comes after e5d6"), testing::_));
}

TEST(DrillDown, CrashIsNarrowedToThePositionThatCausesIt) {
    const reports::CaseResult result =
        verdict_on(Fault::crash, {.fen = "7k/8/P7/8/8/8/8/K7 w - - 0 1", .perft = {{3, 84}}});
    ASSERT_THAT(fault_names(result), ElementsAre("crash"));
    EXPECT_EQ(result.status, reports::Status::error);
    EXPECT_THAT(result.findings.back().path, ElementsAre("a6a7", StartsWith("h8")));
}

TEST(DrillDown, DescentEndsAtTheFirstPositionWhoseMovesDiffer) {
    const auto chess = Catalogue().find("chess");
    const Node node{read_fen(chess->rules(), "7k/7p/8/8/8/8/8/K7 w")};
    GeneratorCounter right(chess->generator(), {});
    FaultyEngine wrong(Fault::lost_double_step);
    ASSERT_FALSE(wrong.prepare(*chess, node.root));
    const ReferenceAndEngine counters{right.generator(), right, wrong};
    EXPECT_FALSE(descend(counters, node, 1));
    const Divergence found = descend(counters, node, 3).value();
    EXPECT_THAT(found.diff.moves, ElementsAre(WrongMove{reports::FindingKind::missing, "h7h5", 0}));
    EXPECT_THAT(found.node.spelt_line(right.generator()), ElementsAre(StartsWith("a1")));
}

}  // namespace
}  // namespace legwork::planted

#include <gmock/gmock.h>

#include "analysis/positions/coverage.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string gaps_of_chess_start(const ExpectedCount& count) {
    const PlannedCase start(Case{.perft = {count}}, Catalogue().find("chess"));
    return coverage_gaps({&start, 1}).at(0).message;
}

TEST(Coverage, ListsWhatLiesBeyondTheCountedDepths) {
    const std::string shallow = gaps_of_chess_start({1, 20});
    for (const char* situation :
         {"move of Bishop", "castling kingside by White", "en passant by Pawn",
          "promotion to Queen", "pin", "check by Knight"}) {
        EXPECT_THAT(shallow, HasSubstr(situation));
    }
    EXPECT_THAT(shallow, Not(HasSubstr("move of Knight")));
    EXPECT_THAT(shallow, Not(HasSubstr("drop")));

    // Bishops move, and give check, at the third ply. Only the fourth answers the check.
    const std::string deeper = gaps_of_chess_start({3, 8902});
    EXPECT_THAT(deeper, Not(HasSubstr("move of Bishop")));
    EXPECT_THAT(deeper, HasSubstr("check by Bishop"));
}

TEST(Coverage, TellsKindsOfCheckAndForbiddenMovesApart) {
    const auto chess = Catalogue().find("chess");
    const auto names_at = [&](const char* fen) {
        Position position = read_fen(chess->rules(), fen);
        std::set<std::string> names;
        for (const Situation& situation :
             basic_situations(chess->generator(), position, Replies::counted))
            names.insert(situation_name(situation, position.rules()));
        return names;
    };
    EXPECT_THAT(names_at("4k3/8/8/8/4N3/8/8/K3R3 w"), Contains("double check"));
    EXPECT_THAT(names_at("4k3/8/8/8/8/4N3/8/K3R3 w"), Not(Contains("double check")));
    EXPECT_THAT(names_at("5k2/8/8/8/8/8/8/4K2R w K"), Contains("castling gives check"));
    EXPECT_THAT(names_at("4kr2/8/8/8/8/8/8/4K2R w K"), Contains("forbidden castling"));
    EXPECT_THAT(names_at("4k3/8/8/K2pP2r/8/8/8/8 w - d6"), Contains("forbidden en passant"));
}

TEST(Coverage, ChoosesFewSamplesAndListsTheRarestSituationFirst) {
    const Situation common{Situation::Sort::castling};
    const Situation rare{Situation::Sort::promotion};
    Coverage coverage({{"a", {common}}, {"b", {common, rare}}, {"c", {common}}});
    coverage.want({Situation::Sort::pass});
    const std::vector<Sample> chosen = coverage.choose_samples();
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0].fen, "b");
    EXPECT_EQ(chosen[0].situations, (std::vector{rare, common}));
    EXPECT_THAT(coverage.missing_names(*Catalogue().find("chess")->rules()),
                testing::ElementsAre("pass"));
}

}  // namespace
}  // namespace legwork

#include <gmock/gmock.h>

#include <algorithm>

#include "analysis/mutants/mutant_score.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

using testing::Contains;
using testing::Not;

/// Returns the mistakes about one move that would show in the position.
std::set<std::string> mistakes_about(const std::string& variant, const std::string& fen,
                                     const std::string& text) {
    const Generator generator = Catalogue().find(variant)->generator();
    Position position = read_fen(generator.rules(), fen);
    std::set<std::string> names;
    for (const auto& [move, situation] : survey(generator, position)) {
        if (spell(position, move) == text) names.insert(mistake_in(situation, position.rules()));
    }
    return names;
}

TEST(Situations, AreNamedForWhatIsTrueOfTheMove) {
    const std::vector<std::array<const char*, 4>> rows{
        {"chess", "4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "castles through check by the Rook"},
        {"chess", "4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1",
         "castles with a friend in the Rook's way alone"},
        {"chess", "1r2k3/8/8/8/8/8/8/R3K3 w Q", "e1c1",
         "omits castling when only the Rook crosses an attacked square"},
        {"chess", "7k/8/8/KPp4r/8/8/8/8 w - c6", "b5c6",
         "allows en passant whose victim's removal uncovers the king along a rank"},
        {"chess", "4r2k/8/8/3Pp3/8/8/8/4K3 w - e6", "d5e6",
         "omits en passant where the taker shields the king in its victim's place"},
        {"chess", "7k/8/8/8/r2K4/8/8/8 w", "d4e4",
         "allows a move of the King away along the line of a check"},
        {"fischerandom", "4k3/8/8/8/8/8/8/qRK5 w B", "c1b1",
         "castles into a check that its Rook uncovers"},
        {"xiangqi", "3k5/9/9/4c4/9/9/9/9/R8/4K4 w", "a2e2",
         "allows a move that gives an enemy a screen to the king"},
        {"atomic", "7k/8/8/8/8/8/3n4/3RK3 w", "d1d2", "allows a move that destroys its own king"}};
    for (const auto& [variant, fen, move, mistake] : rows)
        EXPECT_THAT(mistakes_about(variant, fen, move), Contains(mistake));
}

TEST(StateMutants, DifferOnlyOnceTheirMistakeCanShow) {
    const Generator generator = Catalogue().find("chess")->generator();
    const Position position = read_fen(generator.rules(), "4k2r/8/6N1/8/8/8/P7/K7 w k - 0 1");
    const Mutants mutants = state_mutants(generator);
    const auto ghost =
        std::ranges::find(mutants, "castles with a Rook that has been taken", &Mutant::name);
    ASSERT_NE(ghost, mutants.end());
    // Stockfish counts 10 and 119. The mutant also has g6h8 e8g8.
    EXPECT_EQ((*ghost)->count(position, {}, 1, {}), Count{10});
    EXPECT_EQ((*ghost)->count(position, {}, 2, {}), Count{120});
}

TEST(Situations, GiveShortNamesToCases) {
    const Generator generator = Catalogue().find("chess")->generator();
    Position position = read_fen(generator.rules(), "4kr2/8/8/8/8/8/8/RN2K2R w KQ");
    std::set<std::string> names;
    for (const Situation& situation : situations_in(generator, position))
        names.insert(situation_name(situation, position.rules()));
    EXPECT_THAT(names, testing::IsSupersetOf({"castling through Rook's check",
                                              "castling, a friend in Rook's path",
                                              "King move into check by the Rook"}));
}

TEST(MutantScore, WorksOnARingAndOnTwoBoards) {
    FaultList faults;
    const Suite suite = parse_suite(R"(variants:
  loop:
    board: ring 2x6
    start: 2/kr/2/2/KR/2 w - - 0 1
    duplicates: merge
    pieces: {k: {betza: W, royal: always}, r: {betza: R}}
  twin:
    extends: loop
    board: pair 3x3
    start: k1r/3/K1R|3/3/3 w - - 0 1
    transfer: true
cases:
  - {variant: loop, moves: a2a1 a2a3 b2b1 b2b3 b2b4 b2b5 b2b6}
  - {variant: twin, moves: c1b1 c1c2 c1c3 a1b1}
)",
                                    "f", faults);
    const Catalogue catalogue = Catalogue().with({{DefinitionFormat::suite, "f"}, suite.variants});
    for (const PlannedCase& planned : cases_of_suites({suite}, catalogue)) {
        const MutantScore score = score_against_mutants(
            planned.variant->generator(), planned.position(), {&planned, 1}, {}, 1, {});
        std::vector<std::string> survivors;
        for (const SuiteHole& hole : score.holes)
            survivors.insert(survivors.end(), hole.mutants.begin(), hole.mutants.end());
        EXPECT_EQ(survivors.size(), score.survivors);
        // The rook has moves in both start positions, but neither king is in check.
        EXPECT_THAT(survivors, Not(Contains("omits the R's moves")));
        EXPECT_THAT(score.unexposed, Not(Contains("omits the R's moves")));
        EXPECT_THAT(survivors, Contains("omits a move of the K out of check"));
        EXPECT_LT(score.survivors, score.mutants);
    }
}

}  // namespace
}  // namespace legwork

// The commands on boards of other shapes, and on games whose turns or captures are unusual.

#include <gmock/gmock.h>

#include "harness/tests/program.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string count_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"perft", "--depth", "3"});
    const Outcome outcome = run_legwork(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out.substr(outcome.out.rfind("Nodes"));
}

TEST(WrittenDiagram, ReadsBackWithTheSameCounts) {
    const TemporaryFolder folder;
    for (const char* game : {"chess", "makruk", "pemba", "musketeer"}) {
        const Outcome written = run_legwork({"variants", game, "--diagram"});
        ASSERT_EQ(written.status, 0) << written.err;
        EXPECT_EQ(count_of({"--load", folder.write("copy.txt", written.out), "--variant", "copy"}),
                  count_of({"--variant", game}))
            << written.out;
    }
}

TEST(WrittenDiagram, IsRefusedWhereItWouldBeAnotherGame) {
    const TemporaryFolder folder;
    const std::string games = folder.write("games.yaml", R"(variants:
  corner: {extends: chess, promotion: {zone: a8}}
  late: {extends: chess, pieces: {p: {first_move_zone: 2 3}}}
)");
    EXPECT_THAT(run_legwork({"variants", "corner", "--load", games, "--diagram"}).err,
                HasSubstr("the promotion of the Pawn"));
    EXPECT_THAT(run_legwork({"variants", "late", "--load", games, "--diagram"}).err,
                HasSubstr("the first moves of the Pawn"));
}

TEST(Lint, ShowsAGameThatItsAuthorDidNotMean) {
    const TemporaryFolder folder;
    const std::string out = run_legwork({"lint", folder.write("wide.yaml", R"(variants:
  wide:
    extends: chess
    board: 11x10
    start: 11/rnbcqkqcbnr/ppppppppppp/11/11/11/11/PPPPPPPPPPP/RNBCQKQCBNR/11 w KQkq - 0 1
    pieces: {c: {name: Camel, betza: C}, z: {name: Zebra, betza: Z}}
  bare:
    board: 3x3
    start: 2k/P2/K2 w - - 0 1
    pieces: {k: {name: King, betza: K}, p: {name: Pawn, betza: fmWfceF}}
)")})
                                .out;
    for (const char* doubt :
         {"castling is inherited, and here it is f2c2 and f2j2", "nothing promotes to the Camel",
          "the Zebra is neither in 'start'", "the Pawn never stands in its 'first_move_zone'",
          "the King is not royal", "the Pawn is stuck on a3", "but no move opens that"})
        EXPECT_THAT(out, HasSubstr(doubt));
    EXPECT_THAT(
        run_legwork({"lint", folder.write("same.yaml", "variants: {same: {extends: chess}}")}).out,
        HasSubstr("0 warnings"));
}

struct WrongGame {
    std::string name;
    std::string mistake;
    std::string fen;
    std::string move;  // that the mistake loses
};

class DrillDownInOtherGames : public testing::TestWithParam<WrongGame> {};

TEST_P(DrillDownInOtherGames, NamesTheMoveAndDrawsItsBoard) {
    const auto& [name, mistake, fen, move] = GetParam();
    const TemporaryFolder folder;
    const std::string wrong = folder.write(
        "wrong.yaml", "variants: {" + name + ": {extends: " + name + ", " + mistake + "}}");
    const std::string suite = folder.path("suite.yaml");
    ASSERT_EQ(run_legwork({"add", suite, "--variant", name, "--fen", fen, "--depth", "3"}).status,
              0);
    const Outcome outcome = run_legwork(
        {"run", suite, "--engine", std::string(LEGWORK_PROGRAM) + " uci --load " + wrong, "--json",
         folder.path("result.json"), "--html", folder.path("page.html")});
    EXPECT_EQ(outcome.status, 1) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(move));
    EXPECT_THAT(folder.read("page.html"), HasSubstr("class=\"marked\""));
    const Outcome reread =
        run_legwork({"compare", folder.path("result.json"), folder.path("result.json")});
    EXPECT_THAT(reread.err, Not(HasSubstr("result.json:")));
}

INSTANTIATE_TEST_SUITE_P(
    Games, DrillDownInOtherGames,
    testing::Values(WrongGame{"marseillais", "turns: {en_passant: last_move}",
                              "7k/p7/8/1P6/8/8/8/4K3 b - - 0 2", "b5a6"},
                    WrongGame{"alice", "promotion: {to: q r b}",
                              "7k/8/P7/8/8/8/8/K7|8/8/8/8/8/8/8/8 w - - 0 1", "a7a8n"},
                    WrongGame{"glinski", "en_passant: false",
                              "k/3/5/7/4p4/11/6P4/11/11/11/K10 b - - 0 1", "g5f6"},
                    WrongGame{"raumschach", "pieces: {u: {betza: '(1,1,1)'}}",
                              "4k/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|K4/5/5/5/4U w - - 0 1",
                              "Ae1Cc3"}),
    [](const auto& game) { return game.param.name; });

TEST(Mutants, AreSoughtOnARingAndOnTwoBoards) {
    const TemporaryFolder folder;
    const std::string suite = folder.write("small.yaml", R"(variants:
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
)");
    const Outcome outcome = run_legwork({"mutants", suite, "--brief"});
    EXPECT_THAT(outcome.out, testing::ContainsRegex("loop: [0-9]+ of [1-9]")) << outcome.err;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("twin: [0-9]+ of [1-9]")) << outcome.err;
}

}  // namespace
}  // namespace legwork::harness

// The commands on boards of other shapes, and on variants whose turns or captures are unusual.

#include <gmock/gmock.h>

#include "harness/tests/program.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(WrittenDiagram, ReadsBackWithTheSameCounts) {
    const auto count_of = [](const Variant& variant) {
        return perft(variant.generator(), start_position(variant.rules()), 3);
    };
    const Catalogue catalogue;
    for (const char* name : {"chess", "makruk", "pemba", "musketeer"}) {
        const std::string written = run_legwork({"variants", name, "--diagram"}).out;
        const Catalogue with_copy = catalogue.with(parse_definition_file(written, "copy.txt"));
        EXPECT_EQ(count_of(*with_copy.find("copy")), count_of(*catalogue.find(name))) << written;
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

}  // namespace
}  // namespace legwork::harness

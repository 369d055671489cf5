#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "harness/tests/program.hpp"

namespace legwork::harness {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST(CommandLine, BadUsageGetsItsCauseAndStatus2) {
    const std::pair<const char*, const char*> refusals[] = {
        {"", "Usage"},
        {"preft", "did you mean 'perft'"},
        {"perft", "--depth is required"},
        {"perft --dpeth 1", "did you mean '--depth'"},
        {"perft --depth 1 --depth 2", "--depth"},
        {"perft --depth 256", "from 0 to 255"},
        {"perft --depth 1 extra", "unexpected argument 'extra'"},
        {"perft --depth 1 --generator fsat", "did you mean 'fast'"},
        {"perft --depth 1 --chess960=false", "takes no value"},
        {"perft --depth 1 --variant chss", "did you mean 'chess'"},
        {"perft --depth 1 --fen a --sfen b", "not both"},
        {"perft --depth 1 --load absent", "absent: cannot read"},
        {"run", "PATH is required"},
        {"run absent --max-nodes -1", "expected a count"},
        {"run absent --time-limit nan", "expected a number"},
    };
    for (const auto& [arguments, cause] : refusals) {
        const Outcome outcome = run_legwork(words(arguments));
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST(CommandLine, ARepeatableOptionTakesOneValueAndLeavesThePaths) {
    const std::string suite = source_path("examples/quick.yaml");
    const std::string hero = source_path("examples/hero-duplicates.yaml");
    const Outcome outcome = run_legwork({"run", "--load", hero, suite, "--load", hero, suite});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("6 passed"));
}

TEST(CommandLine, VersionAndManPage) {
    EXPECT_THAT(run_legwork({"--version"}).out, testing::MatchesRegex("legwork [0-9.]+\n"));
    EXPECT_THAT(run_legwork({"--man"}).out, HasSubstr("\\-\\-max\\-nodes N"));
}

TEST(PerftCommand, PrintsEachMoveAndTheTotalAsStockfishDoes) {
    const Outcome outcome =
        run_legwork(words("perft --variant chess --depth 3 --threads 2 --hash 1"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("e2e4: 600\n"));
    EXPECT_THAT(outcome.out, EndsWith("\n\nNodes searched: 8902\n"));
    EXPECT_THAT(run_legwork(words("perft --depth 0")).out, EndsWith("Nodes searched: 1\n"));
}

TEST(PerftCommand, Chess960ChangesHowCastlingIsSpelt) {
    std::vector<std::string> arguments{"perft", "--depth", "1", "--fen",
                                       "4k3/8/8/8/8/8/8/4K2R w K"};
    EXPECT_THAT(run_legwork(arguments).out, HasSubstr("e1g1: 1"));
    arguments.emplace_back("--chess960");
    EXPECT_THAT(run_legwork(arguments).out, HasSubstr("e1h1: 1"));
}

TEST(PerftCommand, TheDuplicatePolicyCanBeOverridden) {
    const auto hero = [](const char* flag) {
        return run_legwork({"perft", "--load", source_path("examples/hero-duplicates.yaml"),
                            "--variant", "hero-chess", "--fen", "7k/8/8/8/3H4/8/8/K7 w",
                            "--depth=1", flag});
    };
    EXPECT_THAT(hero("--duplicates=count").out, EndsWith(": 19\n"));
    EXPECT_THAT(hero("--duplicates=merge").out, EndsWith(": 15\n"));
    EXPECT_EQ(hero("--duplicates=flag").status, 1);
    const Outcome unasked = hero("--threads=1");
    EXPECT_EQ(unasked.status, 0);
    EXPECT_THAT(unasked.err, HasSubstr("d4d7"));
}

TEST(VariantsCommand, ListsBuiltInAndLoadedVariantsAndSaysWhichAreRefused) {
    const TemporaryFolder folder;
    const std::string file = folder.write("v.yaml", "variants: {000: {extends: nothing-such}}");
    EXPECT_THAT(run_legwork({"variants", "--names", "--load", file}).out, StartsWith("000\n"));
    const std::string table = run_legwork({"variants", "--load", file}).out;
    EXPECT_THAT(table, HasSubstr("refused: unknown variant 'nothing-such'"));
    EXPECT_THAT(table, testing::ContainsRegex("\nxiangqi +9x10 "));
}

TEST(VariantsCommand, APrintedDefinitionStandsAloneAndPlaysTheSameGame) {
    const TemporaryFolder folder;
    const std::string definition = run_legwork({"variants", "capablanca"}).out;
    EXPECT_THAT(definition, testing::Not(HasSubstr("extends")));
    const Outcome outcome = run_legwork({"perft", "--load", folder.write("v.yaml", definition),
                                         "--variant", "capablanca", "--depth", "3"});
    EXPECT_THAT(outcome.out, EndsWith(": 25228\n"));
}

}  // namespace
}  // namespace legwork::harness

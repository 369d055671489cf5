#include <gmock/gmock.h>

#include "harness/tests/program.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;

// Position 3 of the Chess Programming Wiki's perft results.
constexpr std::string_view wiki_epd = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - ;D1 14 ;D3 2812\n";

TEST(ImportCommand, RunTakesTheFileItselfAndSaysWhichVariantItAssumes) {
    const TemporaryFolder folder;
    const Outcome outcome = run_legwork({"run", folder.write("wiki.txt", wiki_epd)});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("chess is assumed"));
}

TEST(ImportCommand, WritesAReadableSuiteAndOverwritesNothingUnasked) {
    const TemporaryFolder folder;
    const std::vector<std::string> command{"import",    folder.write("wiki.epd", wiki_epd),
                                           "--variant", "Chess",
                                           "--output",  folder.path("wiki.yaml")};
    EXPECT_EQ(run_legwork(command).status, 0);
    EXPECT_EQ(folder.read("wiki.yaml"), R"(format: 1
cases:
  - name: position 1
    variant: chess
    fen: 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -
    perft: {1: 14, 3: 2812}
    source: wiki.epd
)");
    EXPECT_EQ(run_legwork(command).status, 2);
}

TEST(ImportCommand, MakesASuiteOfAnIniGameThatNeedsNoIniFile) {
    const TemporaryFolder folder;
    const std::string ini = folder.write(
        "variants.ini",
        "[slow:chess]\ndoubleStep = false\n[other:chess]\n[slower:slow]\ncastling = false\n");
    const Outcome outcome = run_legwork({"import", ini, "--variant", "slower"});
    // Eight single steps and four knight moves for each side.
    EXPECT_THAT(outcome.out, HasSubstr("perft: {1: 12, 2: 144,"));
    EXPECT_THAT(outcome.out, testing::Not(HasSubstr("other")));
    EXPECT_EQ(run_legwork({"run", folder.write("slower.yaml", outcome.out)}).status, 0);
}

TEST(FolderOfSuites, ARunOfAFolderLeavesOutNoFileOfCases) {
    const TemporaryFolder folder;
    folder.write("right.epd", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15");
    folder.write("notes.txt", "Try 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 next");
    EXPECT_EQ(run_legwork({"run", folder.path()}).status, 0);
    folder.write("wrong.txt", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 14");
    EXPECT_EQ(run_legwork({"run", folder.path()}).status, 1);
}

TEST(StoredWarnings, ImportAndAddKeepThemInTheSuite) {
    const TemporaryFolder folder;
    const std::string csv =
        folder.write("a.csv", "fen,d1,side\n4k3/8/8/8/8/8/8/4K2R w K - 0 1,15,b");
    EXPECT_THAT(run_legwork({"import", csv}).out,
                HasSubstr("# warning: a.csv:2: the field 'side' is not used\n"));

    // Fairy-Stockfish does not take "True" for true.
    const std::string ini = folder.write("v.ini", "[v:chess]\nmustCapture = True\n");
    EXPECT_THAT(run_legwork({"import", ini}).out, HasSubstr("# warning: v.ini:2"));
    EXPECT_EQ(
        run_legwork({"add", folder.path("v.yaml"), "--load", ini, "--variant", "v", "--depth", "1"})
            .status,
        0);
    EXPECT_THAT(folder.read("v.yaml"), HasSubstr("; warning: v.ini:2"));
}

/// GCC 12 destroys a member twice if it is initialised by bare braces and a later one throws.
TEST(RefusedDefinition, IsReportedWithoutACrash) {
    const TemporaryFolder folder;
    const Outcome outcome = run_legwork(
        {"import", folder.write("a-long-file-name.ini", "[game:chess]\nstartFen = 8/8\n")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("ranks"));
    EXPECT_EQ(
        run_legwork({"variants", "--load", folder.write("a-long-file-name.yaml", "variants: [")})
            .status,
        2);
}

}  // namespace
}  // namespace legwork::harness

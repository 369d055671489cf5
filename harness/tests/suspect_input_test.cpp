// Commands that are given a suspect definition, or a suite that fails.

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "harness/tests/program.hpp"

namespace legwork::harness {
namespace {

int times_said(const std::string& text, const std::string& phrase) {
    int times = 0;
    for (std::size_t at = text.find(phrase); at != std::string::npos;
         at = text.find(phrase, at + 1))
        ++times;
    return times;
}

const std::string tall_start = "4k3/8/pppppppp/8/8/8/8/PPPPPPPP/8/4K3 w - - 0 1";
const std::string lost_double_step = "the Pawn never stands in its 'first_move_zone'";

TEST(SuspectDefinition, IsWarnedOfOnceByEachCommandThatUsesIt) {
    const TemporaryFolder folder;
    const std::string suite = folder.write(
        "tall.yaml", "variants:\n  tall: {extends: chess, board: 8x10, start: " + tall_start +
                         "}\nvariant: tall\ncases: [{perft: [13]}, {after: a3a4, perft: [13]}]\n");
    const std::string epd = folder.write("tall.epd", tall_start + " ;D1 13\n");
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"run", suite},
             {"lint", suite},
             {"perft", "--load", suite, "--variant", "tall", "--depth", "1"},
             {"import", epd, "--load", suite, "--variant", "tall"},
             {"variants", "tall", "--load", suite},
             {"add", folder.path("new.yaml"), "--variant", "tall", "--extends", "chess", "--board",
              "8x10", "--start", tall_start, "--depth", "1"}}) {
        const Outcome outcome = run_legwork(command);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        const std::string listed = command.front() == "lint" ? outcome.out : "";
        EXPECT_EQ(times_said(listed + outcome.err, lost_double_step), 1) << command.front();
    }
}

TEST(SuspectDefinition, HasTheWarningsAboutItsPiecesShownToo) {
    const TemporaryFolder folder;
    const std::string games = folder.write(
        "games.yaml",
        "variants: {odd: {extends: chess, pieces: {b: {betza: czB}}}, same: {extends: chess}}");
    const auto errors_of = [&](const char* name) {
        return run_legwork({"perft", "--load", games, "--variant", name, "--depth", "1"}).err;
    };
    EXPECT_EQ(times_said(errors_of("odd"), "makes only its first step"), 1);
    EXPECT_EQ(times_said(errors_of("same"), "warning"), 0);
}

TEST(SuspectDefinition, KeepsItsOpenPointsWhenItIsStored) {
    const TemporaryFolder folder;
    const std::string ini = folder.write("v.ini", "[odd:gardner]\nblastOnCapture = true\n");
    const std::string point = "with 'blastOnCapture', it does not support a king";
    ASSERT_EQ(run_legwork({"import", ini, "--output", folder.path("imported.yaml")}).status, 0);
    ASSERT_EQ(run_legwork({"add", folder.path("added.yaml"), "--load", ini, "--variant", "odd",
                           "--depth", "1"})
                  .status,
              0);
    for (const char* suite : {"imported.yaml", "added.yaml"}) {
        EXPECT_THAT(folder.read(suite), testing::ContainsRegex("open_points: .*counts may differ"));
        const Outcome outcome = run_legwork({"run", folder.path(suite)});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(times_said(outcome.err, point), 1) << suite;
    }
}

TEST(FailingSuite, IsNotScoredAgainstMutants) {
    const TemporaryFolder folder;
    // The king in the corner has the three moves a1a2, a1b1 and a1b2.
    for (const std::string wrong :
         {"perft: [4]", "moves: a1a2 a1b1 a1c1", "divide: {2: {a1a2: 4, a1b1: 2, a1b2: 3}}",
          "statistics: {1: {captures: 1}}", "perft: [3], duplicates: [a1a2]"}) {
        const std::string text =
            "cases:\n  - {name: corner, variant: chess, fen: 7k/8/8/8/8/8/8/K7 w - - 0 1, " +
            wrong + "}\n";
        const std::string suite = folder.write("wrong.yaml", text);
        for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
                 {"mutants", suite, "--brief"}, {"add", suite, "--mutants"}}) {
            const Outcome outcome = run_legwork(command);
            EXPECT_EQ(outcome.status, 2) << wrong;
            EXPECT_THAT(outcome.err, testing::ContainsRegex("wrong.yaml:2:.*'corner' fails"));
            EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("mutant")));
            EXPECT_EQ(folder.read("wrong.yaml"), text);
        }
    }
}

}  // namespace
}  // namespace legwork::harness

#include <gmock/gmock.h>

#include "analysis/positions/coverage.hpp"
#include "harness/runs/editing/add_cases.hpp"
#include "harness/runs/plan.hpp"
#include "harness/tests/engine_runs.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;

TEST(AddCommand, DoesNotOverwriteAnEditThatWasMadeMeanwhile) {
    const TemporaryFolder folder;
    const SuiteEditor editor("format: 1\n", folder.write("suite.yaml", "format: 1 # edited\n"));
    EXPECT_THAT([&] { save_suite(editor, {}); },
                testing::ThrowsMessage<InputError>(HasSubstr("has changed meanwhile")));
}

TEST(AddCommand, CoversAVariantTheSameWayEachTime) {
    const TemporaryFolder folder;
    for (const char* name : {"a.yaml", "b.yaml", "a.yaml"}) {
        ASSERT_EQ(run_legwork({"add", folder.path(name), "--cover", "--depth", "2"}).status, 0);
    }
    EXPECT_EQ(folder.read("a.yaml"), folder.read("b.yaml"));
    EXPECT_TRUE(coverage_gaps(load_cases({folder.path("a.yaml")}, Catalogue(), "chess")).empty());
    EXPECT_EQ(run_legwork({"run", folder.path("a.yaml")}).status, 0);
}

TEST(AddCommand, CountsTwoPliesAtLeastAndNamesTheVariantAmongOthers) {
    const TemporaryFolder folder;
    const std::string path = folder.write("s.yaml", "cases: [{variant: xiangqi, perft: [44]}]");
    EXPECT_THAT(run_legwork({"add", path, "--variant", "chess", "--max-nodes", "1"}).out,
                HasSubstr("name: chess start\n  variant: chess\n  perft: {1: 20, 2: 400}\n"));
}

TEST(AddCommand, StartsASuiteForANewVariant) {
    const TemporaryFolder folder;
    const Outcome outcome =
        run_legwork({"add", folder.path("s.yaml"), "--variant", "wazirs", "--extends", "chess",
                     "--piece", "n=W", "--max-nodes", "300"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    // The wazirs are shut in, which leaves each side its 16 pawn moves.
    EXPECT_EQ(folder.read("s.yaml"), R"(format: 1
variants:
  wazirs:
    extends: chess
    pieces:
      n: {betza: W}
cases:
  - name: start
    variant: wazirs
    perft: {1: 16, 2: 256}
    source: legwork only (fast and reference generators)
)");
}

TEST(AddCommand, ChangesCountsOnlyWhenAskedAndShowsThem) {
    const TemporaryFolder folder;
    const std::string before =
        "variant: chess\ncases:\n- perft: [20, 401] # mine\n  source: a guess\n- perft: [20]\n";
    const std::string path = folder.write("s.yaml", before);
    EXPECT_EQ(run_legwork({"add", path}).status, 0);
    EXPECT_THAT(run_legwork({"add", path, "--update", "--dry-run"}).out,
                HasSubstr("depth 2: 401 -> 400"));
    EXPECT_EQ(folder.read("s.yaml"), before);

    EXPECT_EQ(run_legwork({"add", path, "--update"}).status, 0);
    EXPECT_EQ(folder.read("s.yaml"),
              "variant: chess\ncases:\n- perft: [20, 400] # mine\n"
              "  source: legwork only (fast and reference generators)\n- perft: [20]\n");
}

TEST(AddCommand, FillsInCasesWithoutCountsAndRecordsTheEngine) {
    const TemporaryFolder folder;
    const std::string path = folder.write("s.yaml", "cases:\n- fen: k7/8/8/8/8/8/8/7K w\n");
    ASSERT_EQ(run_legwork({"add", path, "--depth", "2", "--engine", "stockfish"}).status, 0);
    EXPECT_THAT(folder.read("s.yaml"),
                HasSubstr("perft: {1: 3, 2: 9}\n  source: confirmed by Stockfish"));
}

TEST(AddCommand, LeavesTheFileAloneAfterAnyFailure) {
    const TemporaryFolder folder;
    const std::string before = "format: 1 # nothing yet\n";
    const std::string path = folder.write("s.yaml", before);
    EXPECT_EQ(run_legwork({"add", path, "--fen", "k7/8/8/8/8/8/8/7K w", "--fen", "8/8 w"}).status,
              2);
    const Outcome disputed =
        run_legwork({"add", path, "--variant", "chess", "--fen", "7k/P7/8/8/8/8/8/K7 w", "--depth",
                     "1", "--engine", planted("lost-promotion")});
    EXPECT_EQ(disputed.status, 1);
    EXPECT_THAT(disputed.out, HasSubstr("a7a8n"));
    EXPECT_EQ(folder.read("s.yaml"), before);
}

TEST(ReportCommand, MergesShardsAndHasTheStatusOfTheRun) {
    const TemporaryFolder folder;
    const std::string suite = folder.write("s.yaml", "cases: [{perft: [20]}, {perft: [21]}]");
    const std::string first = folder.path("1.json");
    const std::string second = folder.path("2.json");
    std::ignore = run_legwork({"run", suite, "--shard", "1/2", "--json", first});
    std::ignore = run_legwork({"run", suite, "--shard", "2/2", "--json", second});

    const Outcome whole = run_legwork({"report", second, first, "--junit", folder.path("all.xml")},
                                      {.environment = {"GITHUB_ACTIONS=true"}});
    EXPECT_EQ(whole.status, 1);
    EXPECT_THAT(whole.out, HasSubstr("1 passed, 1 failed"));
    EXPECT_THAT(whole.out, HasSubstr("\n::error file=" + suite + ",line=1,"));
    EXPECT_THAT(folder.read("all.xml"), HasSubstr("tests=\"2\" failures=\"1\""));
    EXPECT_EQ(run_legwork({"report", first}).status, 2);
    EXPECT_EQ(run_legwork({"report", first, second, second}).status, 2);
}

}  // namespace
}  // namespace legwork::harness

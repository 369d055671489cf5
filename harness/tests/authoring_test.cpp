#include <gmock/gmock.h>

#include "analysis/positions/coverage.hpp"
#include "analysis/suite/importers/suite_file.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "harness/runs/editing/suite_document.hpp"
#include "harness/runs/plan.hpp"
#include "harness/tests/engine_runs.hpp"
#include "legwork/fen.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(SuiteWriter, QuotesWhatYamlWouldMisread) {
    for (const std::string text : {"*4/5[Qn] w", "a: b", "a #b", "null", "~", "007", "1", " x",
                                   "- x", "é\"\\\n\t\x01", "a, b", "[x]"}) {
        const Case test{.name = text, .moves = ExpectedMoves{{text}}};
        const Setting read = parse_yaml(case_yaml(test), "f").children.at(0);
        EXPECT_EQ(read.at("name").as_text(), text);
        EXPECT_EQ(read.at("moves").children.at(0).as_text(), text);
    }
    EXPECT_EQ(case_yaml({.name = "1", .perft = {{1, 20}}}), "- name: \"1\"\n  perft: {1: 20}\n");
}

/// The file after `change` has said what is to become of it.
template <class Change>
std::string after_edit(const std::string& text, Change change) {
    const TemporaryFolder folder;
    const SuiteDocument document(folder.write("suite.yaml", text));
    SuiteChanges changes;
    change(document.suite(), changes);
    document.save(changes);
    return folder.read("suite.yaml");
}

std::string with_new_case(const std::string& text) {
    return after_edit(text, [](const Suite&, SuiteChanges& changes) {
        changes.new_cases = {{.name = "b", .variant = "v", .perft = {{1, 2}}, .source = "s"}};
    });
}

/// Makes the first case's deepest count, or a first one, 99.
std::string with_new_count(const std::string& text) {
    return after_edit(text, [](const Suite& suite, SuiteChanges& changes) {
        Case& test = changes.recounted[0] = suite.cases.at(0);
        if (test.perft.empty()) test.perft.emplace_back();
        test.perft.back().nodes = 99;
        test.source = "new";
        if (test.moves) test.moves->moves = {"a1a2"};
    });
}

TEST(SuiteEdits, ANewCaseFollowsTheLastAtItsIndent) {
    const std::string added = "- name: b\n  variant: v\n  perft: {1: 2}\n  source: s\n";
    EXPECT_EQ(with_new_case("# top\ncases:\n- perft: [1] # one\n\n# next\nformat: 1\n"),
              "# top\ncases:\n- perft: [1] # one\n" + added + "\n# next\nformat: 1\n");
    EXPECT_EQ(with_new_case("cases:\n- perft: [1]\n...\n"),
              "cases:\n- perft: [1]\n" + added + "...\n");
}

TEST(SuiteEdits, AnEmptyOrAbsentListBecomesABlock) {
    const std::string added = "  - name: b\n    variant: v\n    perft: {1: 2}\n    source: s\n";
    EXPECT_EQ(with_new_case(""), "format: 1\ncases:\n" + added);
    EXPECT_EQ(with_new_case("# plans"), "# plans\nformat: 1\ncases:\n" + added);
    EXPECT_EQ(with_new_case("cases: [] # none\n"), "cases: # none\n" + added);
    EXPECT_EQ(with_new_case("cases:\nformat: 1\n"), "cases:\n" + added + "format: 1\n");
}

TEST(SuiteEdits, JsonStaysJson) {
    EXPECT_EQ(with_new_case(R"({"format": 1, "cases": [{"name": "]"} ]})"),
              R"({"format": 1, "cases": [{"name": "]"}, )"
              R"({"name": "b", "variant": "v", "perft": {"1": 2}, "source": "s"} ]})");
    EXPECT_EQ(with_new_count(R"({"format": 1, "cases": [{}]})"),
              R"({"format": 1, "cases": [{"perft": {"1": 99}, "source": "new"}]})");
}

TEST(SuiteEdits, OnlyTheChangedTextsAreReplaced) {
    const std::vector<std::pair<std::string, std::string>> edits{
        {"- Perft:\n    2: '5' # deep\n    1: 1_000\n  source: old # who\n",
         "- Perft:\n    2: 99 # deep\n    1: 1_000\n  source: new # who\n"},
        {"- {name: é, perft: [1, 5]} # c\n", "- {name: é, perft: [1, 99], source: new} # c\n"},
        {"- source: >\n    long\n    text\n  perft:\n  name: a\n",
         "- source: new\n  perft: {1: 99}\n  name: a\n"},
        {"- moves:\n  - a1b1\n  - a1b2\n- name: b\n",
         "- moves: [a1a2]\n  perft: {1: 99}\n  source: new\n- name: b\n"}};
    for (const auto& [before, after] : edits) {
        EXPECT_EQ(with_new_count("cases:\n" + before), "cases:\n" + after);
    }
    EXPECT_EQ(with_new_count("\uFEFFcases:\r\n- perft: [5]\r\n"),
              "\uFEFFcases:\r\n- perft: [99]\r\n  source: new\r\n");
}

TEST(SuiteEdits, ASharedValueIsOverriddenWhereItIsUsed) {
    EXPECT_EQ(
        with_new_count("x-a: &a {source: old}\nx-p: &p [5]\ncases:\n- <<: *a\n  perft: *p\n"),
        "x-a: &a {source: old}\nx-p: &p [5]\ncases:\n- <<: *a\n  perft: {1: 99}\n  source: new\n");
}

TEST(SuiteEdits, OneThatWouldLoseSomethingIsRefused) {
    const auto refuses = [](const char* cause) {
        return testing::ThrowsMessage<InputError>(HasSubstr(cause));
    };
    EXPECT_THAT([] { return with_new_count("cases:\n- perft: &p [5]\n- perft: *p\n"); },
                refuses("would change more than intended"));
    EXPECT_THAT([] { return with_new_count("cases:\n- moves: [a1b1, # why\n    a1b2]\n"); },
                refuses("would lose a comment"));

    const TemporaryFolder folder;
    const SuiteDocument document(folder.write("suite.yaml", "format: 1\n"));
    folder.write("suite.yaml", "format: 1 # edited meanwhile\n");
    EXPECT_THAT([&] { document.save({}); }, refuses("has changed meanwhile"));
}

std::string gaps_of(const std::string& path) {
    const auto gaps = coverage_gaps(load_cases({path}, Catalogue(), "chess"));
    return gaps.empty() ? "" : gaps.front().message;
}

TEST(Coverage, ListsWhatLiesBeyondTheCountedDepths) {
    const TemporaryFolder folder;
    const std::string shallow = gaps_of(folder.write("1.yaml", "cases: [{perft: [20]}]"));
    for (const char* topic : {"move of Bishop", "castling kingside by White", "en passant by Pawn",
                              "promotion to Queen", "pin", "check by Knight"}) {
        EXPECT_THAT(shallow, HasSubstr(topic));
    }
    EXPECT_THAT(shallow, Not(HasSubstr("move of Knight")));
    EXPECT_THAT(shallow, Not(HasSubstr("drop")));

    // Bishops move, and give check, at the third ply. Only the fourth answers the check.
    const std::string deeper = gaps_of(folder.write("3.yaml", "cases: [{perft: {3: 8902}}]"));
    EXPECT_THAT(deeper, Not(HasSubstr("move of Bishop")));
    EXPECT_THAT(deeper, HasSubstr("check by Bishop"));
}

TEST(Coverage, TellsKindsOfCheckAndForbiddenMovesApart) {
    const auto chess = Catalogue().find("chess");
    const auto topics_at = [&](const char* fen) {
        Position position = read_fen(chess->rules(), fen);
        const Generator generator = chess->generator();
        return topics_of(generator, position, generator.legal_moves(position), Replies::counted);
    };
    EXPECT_THAT(topics_at("4k3/8/8/8/4N3/8/8/K3R3 w"), Contains("double check"));
    EXPECT_THAT(topics_at("4k3/8/8/8/8/4N3/8/K3R3 w"), Not(Contains("double check")));
    EXPECT_THAT(topics_at("5k2/8/8/8/8/8/8/4K2R w K"), Contains("check by castling"));
    EXPECT_THAT(topics_at("4kr2/8/8/8/8/8/8/4K2R w K"), Contains("forbidden castling"));
    EXPECT_THAT(topics_at("4k3/8/8/K2pP2r/8/8/8/8 w - d6"), Contains("forbidden en passant"));
}

TEST(AddCommand, CoversAVariantTheSameWayEachTime) {
    const TemporaryFolder folder;
    for (const char* name : {"a.yaml", "b.yaml", "a.yaml"}) {
        ASSERT_EQ(run_legwork({"add", folder.path(name), "--cover", "--depth", "2"}).status, 0);
    }
    EXPECT_EQ(folder.read("a.yaml"), folder.read("b.yaml"));
    EXPECT_EQ(gaps_of(folder.path("a.yaml")), "");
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

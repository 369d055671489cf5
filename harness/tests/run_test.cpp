#include <gmock/gmock.h>

#include <csignal>

#include "harness/tests/suite_runs.hpp"
#include "legwork/count.hpp"
#include "legwork/fen.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

using reports::FindingKind;
using reports::Status;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

std::vector<Status> statuses_of(const reports::RunResult& run) {
    std::vector<Status> statuses;
    statuses.reserve(run.cases.size());
    for (const reports::CaseResult& one : run.cases) statuses.push_back(one.status);
    return statuses;
}

/// Such as "missing e2e4".
std::vector<std::string> kinds_and_moves(const reports::CaseResult& result) {
    std::vector<std::string> found;
    found.reserve(result.findings.size());
    for (const reports::Finding& one : result.findings) {
        found.push_back(to_string(one.kind) + (one.move.empty() ? "" : " " + one.move));
    }
    return found;
}

std::string suite_with_hero(const std::string& policy, const std::string& keys) {
    return "variants:\n  x: {extends: chess, duplicates: " + policy +
           ", pieces: {h: {name: Hero, betza: WDafmpafWmpafafW}}}\n"
           "cases: [{variant: x, " +
           keys + "}]";
}

const std::string open_hero = "fen: 7k/8/8/8/3H4/8/8/K7 w, ";

TEST(Run, TheKeptSampleOfFormat1Passes) {
    const std::string sample =
        read_text_file(source_path("harness/tests/samples/suite-format-1.yaml"));
    for (const char* generator : {"fast", "reference"}) {
        const SuiteRun run = run_suite_text(sample, {"--generator", generator});
        ASSERT_EQ(run.status, 0) << run.out << run.err;
        EXPECT_EQ(statuses_of(run.result), std::vector(6, Status::pass));
        EXPECT_EQ(run.result.cases[0].suite, "sample");
        EXPECT_EQ(run.result.cases[0].generator, generator);
    }
}

TEST(Run, KeysAndNamesMayBeInAnyLetterCaseAndAnAssumedVariantIsSaid) {
    const SuiteRun run =
        run_suite_text("Cases:\n- {Variant: CHESS, PERFT: [20, 400, 8_902]}\n- {perft: ['20']}");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("chess is assumed"));
    EXPECT_THAT(run.out + run.err, Not(HasSubstr("\x1b")));
    EXPECT_EQ(run_suite_text("cases: [{perft: [28]}]", {"--variant", "capablanca"}).status, 0);
}

TEST(Run, ItGoesOnAfterAFailureAndNamesTheShallowestWrongDepth) {
    const SuiteRun run = run_suite_text("cases: [{perft: [20, 401, 8903]}, {perft: [20]}]");
    EXPECT_EQ(run.status, 1);
    ASSERT_THAT(statuses_of(run.result), ElementsAre(Status::fail, Status::pass));
    const reports::CaseResult& wrong = run.result.cases[0];
    EXPECT_TRUE(wrong.actual == (reports::CountsByDepth{{1, 20}, {2, 400}, {3, 8902}}));
    ASSERT_THAT(kinds_and_moves(wrong), ElementsAre("count"));
    EXPECT_EQ(wrong.findings[0].depth, 2);
    EXPECT_THAT(wrong.findings[0].notes, Contains(HasSubstr("generators give this count")));
}

TEST(Run, ABudgetLeavesOutDepthsAndARunOfSkipsAloneIsNoPass) {
    const std::string suite = "cases: [{perft: [20, 400, 1000000]}, {perft: {3: 8902}}]";
    for (const char* flag : {"--max-nodes=400", "--max-depth=2"}) {
        const SuiteRun run = run_suite_text(suite, {flag});
        EXPECT_EQ(run.status, 0);
        ASSERT_THAT(statuses_of(run.result), ElementsAre(Status::pass, Status::skip));
        EXPECT_EQ(run.result.cases[0].actual.size(), 2);
    }
    const SuiteRun none = run_suite_text(suite, {"--max-nodes", "19"});
    EXPECT_EQ(none.status, 2);
    EXPECT_THAT(statuses_of(none.result), ElementsAre(Status::skip, Status::skip));
}

TEST(Run, WrongMovesAndDivideCountsAreNamedThoughTheTotalIsRight) {
    const SuiteRun run = run_suite_text(R"(cases:
- {fen: 8/8/8/8/8/2k5/8/K7 w, moves: [a1a2, a1b2]}
- {fen: 8/8/8/8/8/2k5/8/K7 w, divide: {2: {a1a2: 5, a1b1: 7}}})");
    ASSERT_THAT(statuses_of(run.result), ElementsAre(Status::fail, Status::fail));
    ASSERT_THAT(kinds_and_moves(run.result.cases[0]), ElementsAre("missing a1b2", "extra a1b1"));
    EXPECT_THAT(run.result.cases[0].findings[0].notes, Contains(HasSubstr("King on b2")));
    EXPECT_THAT(kinds_and_moves(run.result.cases[1]), ElementsAre("count a1a2", "count a1b1"));
}

TEST(Run, TheHerosDoubledMovesAreFlaggedWithTheirPaths) {
    const SuiteRun run = run_suite_text(suite_with_hero("flag", open_hero + "perft: [15]"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(kinds_and_moves(run.result.cases.at(0)),
                UnorderedElementsAre("duplicate d4a4", "duplicate d4d1", "duplicate d4d7",
                                     "duplicate d4g4"));
    EXPECT_THAT(run.out, HasSubstr("by way of d5"));
    EXPECT_THAT(run.out, HasSubstr("by way of d6"));
}

TEST(Run, ADuplicateTwoPliesDownIsFoundWithTheMovesThatLeadThere) {
    // The pawn and the King leave the Hero one path to a4 and one to d1, until something moves.
    const std::string position = "fen: 7k/8/8/8/8/8/P7/HK6 w, duplicates: [], perft: ";
    EXPECT_EQ(run_suite_text(suite_with_hero("flag", position + "[9, 27]")).status, 0);
    const SuiteRun run = run_suite_text(suite_with_hero("flag", position + "{3: 1}"));
    const reports::Finding& last = run.result.cases.at(0).findings.back();
    EXPECT_EQ(last.kind, FindingKind::duplicate);
    EXPECT_EQ(last.path.size(), 2);
}

TEST(Run, ACaseMayExpectItsDuplicates) {
    const SuiteRun run =
        run_suite_text(suite_with_hero("flag", open_hero + "duplicates: d4a4 d4d1 d4d7 d4d5"));
    EXPECT_THAT(kinds_and_moves(run.result.cases.at(0)),
                ElementsAre("duplicate d4g4", "missing d4d5"));
}

TEST(Run, ACountThatAnotherDuplicatePolicyGivesIsExplained) {
    EXPECT_THAT(run_suite_text(suite_with_hero("merge", open_hero + "perft: [19]")).out,
                HasSubstr("what counting duplicates gives"));
    EXPECT_THAT(run_suite_text(suite_with_hero("count", open_hero + "perft: [15]")).out,
                HasSubstr("what merging duplicates gives"));
    EXPECT_THAT(run_suite_text(suite_with_hero("merge", open_hero + "perft: [18]")).out,
                Not(HasSubstr("duplicates gives")));
}

TEST(Run, CountsPast64BitsAreExactAndAWrongOneIsNotRecountedInFull) {
    // From a separate count of the ways to reach each pair of squares, ply by ply.
    const std::string nodes = "288560929542256803639943104";
    const SuiteRun run = run_suite_text(
        "x-kings: &kings 4k3/8/8/8/8/8/8/4K3 w\ncases:\n- {fen: *kings, perft: {32: " + nodes +
            "}}\n- {fen: *kings, perft: {32: 1" + nodes + "}}",
        {"--hash", "16"});
    ASSERT_THAT(statuses_of(run.result), ElementsAre(Status::pass, Status::fail));
    EXPECT_EQ(legwork::to_string(run.result.cases[1].actual.at(32)), nodes);
    EXPECT_THAT(run.out, HasSubstr("To check depth 32 too"));
}

TEST(Run, ThreadsKeepTheOrderOfCases) {
    std::string suite = "cases:\n";
    std::vector<Status> expected;
    for (int i = 0; i < 60; ++i) {
        suite += i % 7 == 0 ? "- perft: [21]\n" : "- perft: {3: 8902}\n";
        expected.push_back(i % 7 == 0 ? Status::fail : Status::pass);
        if (i != 30) continue;
        suite += "- perft: {2: 400000000}\n";  // it seems large, so it gets all the threads
        expected.push_back(Status::fail);
    }
    EXPECT_EQ(statuses_of(run_suite_text(suite, {"--threads", "4"}).result), expected);
}

TEST(Run, ShardsAreBalancedByNodesAndCoverEveryCaseOnce) {
    const std::string suite =
        "cases: [{perft: {3: 8902}}, {perft: {4: 197281}}, {perft: [20]}, {perft: {3: 8902}}]";
    const auto places = [&](const char* shard) {
        const SuiteRun run = run_suite_text(suite, {"--shard", shard});
        EXPECT_EQ(run.result.shard.value().total_cases, 4);
        std::string indices;
        for (const reports::CaseResult& one : run.result.cases)
            indices += std::to_string(one.index);
        return indices;
    };
    EXPECT_EQ(places("1/2"), "1");
    EXPECT_EQ(places("2/2"), "023");
    for (const char* bad : {"0/2", "3/2", "2", "1/2/2", "a/b"}) {
        EXPECT_EQ(run_suite_text(suite, {"--shard", bad}).status, 2) << bad;
    }
}

const std::string endless_suite =
    "cases: [{perft: [21]}, {perft: {13: 1981066775000396239}}, {perft: [20]}]";

TEST(Run, ASignalStillWritesTheReportsWithUnfinishedCasesMarked) {
    for (const auto& [signal, name] : {std::pair{SIGINT, "SIGINT"}, {SIGTERM, "SIGTERM"}}) {
        const TemporaryFolder folder;
        RunningProgram program({"run", folder.write("s.yaml", endless_suite), "--json",
                                folder.path("r.json"), "--threads", "2"});
        ASSERT_TRUE(program.wait_for_output("FAIL"));
        program.send_signal(signal);
        EXPECT_EQ(program.wait().status, 1);
        const reports::RunResult result = reports::read_json(folder.read("r.json"));
        EXPECT_EQ(result.stopped_by, name);
        ASSERT_THAT(statuses_of(result), ElementsAre(Status::fail, Status::error, Status::error));
        EXPECT_TRUE(result.cases[1].unfinished && result.cases[2].unfinished);
    }
}

TEST(Run, SoDoesTheTimeLimit) {
    const SuiteRun run = run_suite_text(endless_suite, {"--time-limit", "0.2"});
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.result.stopped_by, "the time limit");
    EXPECT_TRUE(run.result.cases.at(1).unfinished);
}

TEST(Run, AReportThatCannotOrMustNotBeWrittenIsRefusedBeforeTheRun) {
    for (const char* path : {"absent/r.xml", "suite.yaml", "./result.json"}) {
        const SuiteRun run = run_suite_text(endless_suite, {"--junit", path, "--time-limit", "5"});
        EXPECT_EQ(run.status, 2) << path;
        EXPECT_EQ(run.out, "");
    }
}

TEST(Run, UnderGitHubActionsTheFailingLineIsAnnotated) {
    const SuiteRun run = run_suite_text("cases:\n- perft: [20]\n- perft: [21]", {},
                                        {.environment = {"GITHUB_ACTIONS=true"}});
    EXPECT_THAT(run.out, HasSubstr("::error file=suite.yaml,line=3"));
}

TEST(Run, AStaleRightIsDroppedWithAWarningAtItsPlace) {
    const SuiteRun run = run_suite_text("cases:\n- fen: 4k3/8/8/8/8/8/8/4K3 w K\n  perft: [5]");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("suite.yaml:2:8: warning: "));
}

}  // namespace
}  // namespace legwork::harness

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "reports/record/shards.hpp"
#include "reports/record/totals.hpp"
#include "reports/tests/sample_runs.hpp"

namespace legwork::reports {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(StoredResult, TheSampleOfFormatOneIsRead) {
    const RunResult run = sample_run();
    EXPECT_EQ(run.engine, (EngineInfo{"Sample", "2.0", "./sample", "uci"}));
    EXPECT_EQ(run.hash_megabytes, 16);
    ASSERT_EQ(run.cases.size(), 4);
    EXPECT_TRUE(run.cases[0].actual.at(32) == (Count{1} << 64) + 1);
    const Finding& finding = run.cases[1].findings.at(0);
    EXPECT_EQ(finding.kind, FindingKind::duplicate);
    EXPECT_THAT(finding.routes, ElementsAre(ElementsAre("a2"), ElementsAre("a3")));
    EXPECT_EQ(run.cases[2].status, Status::skip);
    EXPECT_TRUE(run.cases[3].unfinished);
}

TEST(StoredResult, EveryKeyOfTheSampleButTheHostIsWrittenBack) {
    nlohmann::json sample = nlohmann::json::parse(sample_text());
    ASSERT_EQ(sample.at("machine").erase("host"), 1);
    sample["outcomes"] = {{"right", 1}, {"fault", 1}, {"remark", 0}, {"not_checked", 2}};
    std::size_t index = 0;
    for (const char* outcome : {"right", "fault", "not_checked", "not_checked"})
        sample.at("cases").at(index++)["outcome"] = outcome;
    EXPECT_EQ(nlohmann::json::parse(write_json(sample_run())), sample);
}

TEST(StoredResult, OnlyCountsAboveTwoToThe53AreStrings) {
    RunResult run;
    run.cases = {timed_case("s", "a", Count{1} << 53, 1),
                 timed_case("s", "b", (Count{1} << 53) + 1, 1), timed_case("s", "c", ~Count{0}, 1)};
    const std::string text = write_json(run);
    EXPECT_THAT(text, HasSubstr(R"("nodes":9007199254740992,)"));
    EXPECT_THAT(text, HasSubstr(R"("nodes":"9007199254740993",)"));
    EXPECT_TRUE(read_json(text) == run);
}

TEST(StoredResult, UnknownKeysAndLeftOutOnesAreAccepted) {
    const RunResult run =
        read_json(R"({"format": 1, "later": [1], "cases": [{"name": "a", "status": "fail"}]})");
    EXPECT_EQ(run.cases.at(0).status, Status::fail);
}

TEST(StoredResult, ACommandAndALikelyBugAreOptionalKeysOfFormatOne) {
    RunResult run = sample_run();
    run.cases[1].command = "legwork perft --fen 'k/1/1/H w'";
    run.cases[1].findings[0].likely_bug = "castles through check";
    const std::string text = write_json(run);
    EXPECT_TRUE(read_json(text) == run);
    const auto document = nlohmann::json::parse(text);
    EXPECT_EQ(document.at("format"), 1);
    EXPECT_FALSE(document.at("cases").at(0).contains("command"));
    const auto& failed = document.at("cases").at(1);
    EXPECT_EQ(failed.at("command"), run.cases[1].command);
    EXPECT_EQ(failed.at("findings").at(0).at("likely_bug"), "castles through check");
}

TEST(StoredResult, RefusalsNameTheCause) {
    const auto with_case = [](const std::string& members) {
        return R"({"format": 1, "cases": [{"name": "a", )" + members + "}]}";
    };
    const std::vector<std::pair<std::string, std::string>> refusals{
        {R"({"format": 2, "cases": 7})", "format 2, which is newer"},
        {R"({"cases": []})", "not a legwork result"},
        {R"({"format": 1})", "'cases' is missing"},
        {R"({"format": 1, "cases": [)", "not JSON"},
        {std::string(65, '['), "nest deeper"},
        {std::string(64, '[') + std::string(64, ']'), "not a legwork result"},
        {with_case(R"("status": "ok")"), "'cases[0].status' must be one of pass, fail"},
        {with_case(R"("status": "pass", "nodes": 1e30)"), "'cases[0].nodes' must be a whole"},
        {with_case(R"("status": "pass", "nodes": "340282366920938463463374607431768211456")"),
         "below 2^128"},
        {with_case(R"("status": "pass", "seconds": -1)"), "not negative"},
        {with_case(R"("status": "fail", "findings": [{"kind": "extra", "diagram": {"files": 8}}])"),
         "diagram.squares"},
        {R"({"format": 1, "shard": {"index": 3, "count": 2}, "cases": []})", "from 1 to 2"}};
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { return read_json(refusal.first); },
                    ThrowsMessage<InputError>(HasSubstr(refusal.second)));
    }
}

StoredResult shard_of_three_cases(int index, const std::vector<std::size_t>& cases,
                                  const std::string& engine = "engine") {
    StoredResult stored{std::to_string(index) + ".json",
                        {.engine = {engine}, .shard = Shard{index, 2, 3}}};
    for (const std::size_t place : cases) stored.run.cases.push_back({.index = place});
    return stored;
}

TEST(Shards, MergeIntoTheOrderOfTheWholeRun) {
    StoredResult stopped = shard_of_three_cases(1, {0, 2});
    stopped.run.stopped_by = "SIGTERM";
    const auto runs = merge_shards({shard_of_three_cases(2, {1}), stopped});
    ASSERT_EQ(runs.size(), 1);
    EXPECT_FALSE(runs[0].shard);
    EXPECT_EQ(runs[0].stopped_by, "SIGTERM");
    for (std::size_t place = 0; place < 3; ++place) EXPECT_EQ(runs[0].cases.at(place).index, place);
}

TEST(Shards, OfTwoVersionsMakeTwoRuns) {
    const auto runs =
        merge_shards({shard_of_three_cases(1, {0}, "old"), shard_of_three_cases(1, {0, 1}, "new"),
                      shard_of_three_cases(2, {2}, "new"), shard_of_three_cases(2, {1, 2}, "old")});
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0].engine.name, "old");
    EXPECT_EQ(runs[1].cases.size(), 3);
}

TEST(Shards, ThatDoNotMakeUpTheRunAreRefused) {
    const StoredResult first = shard_of_three_cases(1, {0, 2});
    StoredResult of_three = shard_of_three_cases(2, {1});
    of_three.run.shard = Shard{2, 3, 3};
    const std::vector<std::pair<std::vector<StoredResult>, std::string>> refusals{
        {{first}, "missing shard 2/2"},
        {{first, shard_of_three_cases(2, {1}), first}, "shard 1/2 is repeated"},
        {{first, shard_of_three_cases(2, {1}, "another engine")}, "missing shard"},
        {{first, of_three}, "one of 3 shards"},
        {{first, shard_of_three_cases(2, {2})}, "3 cases once"},
        {{first, shard_of_three_cases(2, {})}, "3 cases once"}};
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { return merge_shards(refusal.first); },
                    ThrowsMessage<InputError>(HasSubstr(refusal.second)));
    }
}

TEST(ThroughputOverTime, ComparesOnlyTheCasesThatEveryRunTimed) {
    std::vector<RunResult> runs(2);
    runs[0].cases = {timed_case("old", "a", 100, 1)};
    runs[1].cases = {timed_case("old", "a", 100, 0.5), timed_case("old", "added", 9000, 1),
                     timed_case("young", "a", 50, 1)};
    const std::vector<ThroughputSeries> series = throughput_over_time(runs);
    ASSERT_EQ(series.size(), 3);
    EXPECT_EQ(series[0].name, "all suites");
    EXPECT_THAT(series[0].rates, ElementsAre(100, 200));
    EXPECT_THAT(series[1].rates, ElementsAre(100, 200));
    EXPECT_THAT(series[2].rates, ElementsAre(0, 50));
}

}  // namespace
}  // namespace legwork::reports

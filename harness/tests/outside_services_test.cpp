// What GitHub's runner, Google Benchmark, control groups and MPI launchers expect.

#include <gmock/gmock.h>

#include <filesystem>

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "harness/system/system.hpp"
#include "harness/tests/suite_runs.hpp"
#include "reports/formats/formats.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(GitHub, GetsNoMoreAnnotationsThanItShowsAndIsToldOfTheRest) {
    reports::RunResult run;
    for (int number = 0; number < 25; ++number)
        run.cases.push_back(
            {.name = std::to_string(number), .status = reports::Status::fail, .message = "wrong"});
    const std::vector<std::string> lines = split(trimmed(reports::github_annotations(run)), '\n');
    ASSERT_EQ(lines.size(), 10U);
    EXPECT_THAT(lines.back(), HasSubstr("16 more are in the log"));
    run.cases.resize(10);
    EXPECT_THAT(reports::github_annotations(run), Not(HasSubstr("more are in the log")));
}

TEST(GitHub, GetsAMessageThatItDoesNotCut) {
    std::string message;
    for (int letter = 0; letter < 5000; ++letter) message += "é";
    const std::string line = reports::github_annotations(
        {.cases = {{.status = reports::Status::fail, .message = message}}});
    EXPECT_THAT(line, testing::EndsWith("é%0A[cut; the log has the rest]\n"));
    EXPECT_LT(line.size() - line.rfind("::"), 4096U + 8);
}

TEST(GitHub, FindsNoCommandInAWarningOrAnError) {
    for (const char* command : {"run", "lint"}) {
        const TemporaryFolder folder;
        const Outcome outcome = run_legwork(
            {command, folder.write("a.epd", "title ##[error]x\nstartpos ;D1 20\n##\n")});
        EXPECT_THAT(outcome.err, HasSubstr("error]x"));
        EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("##[")));
    }
}

TEST(GitHub, KeepsWhatIsAlreadyInTheStepsSummary) {
    const TemporaryFolder folder;
    const std::string summary = folder.write("summary", "# Build\n");
    const std::string result = folder.path("r.json");
    const Launch launch{.environment = {"GITHUB_STEP_SUMMARY=" + summary}};
    const std::string suite = folder.write("a.epd", "startpos ;D1 20\n");
    EXPECT_EQ(run_legwork({"run", suite, "--markdown", summary, "--json", result}, launch).status,
              0);
    EXPECT_EQ(run_legwork({"compare", result, result, "--markdown", summary}, launch).status, 0);
    EXPECT_THAT(folder.read("summary"),
                testing::ContainsRegex("^# Build\n\n.*1 passed.*legwork compare"));
    // Any other file is replaced, and so needs --force.
    EXPECT_EQ(run_legwork({"run", suite, "--markdown", summary}).status, 2);
    EXPECT_EQ(run_legwork({"run", suite, "--markdown", summary, "--force"}).status, 0);
    EXPECT_THAT(folder.read("summary"), Not(HasSubstr("# Build")));
}

TEST(GoogleBenchmark, GetsItsAggregatesAfterTheRepetitions) {
    // The three repeats take 1, 2 and 6 seconds.
    const reports::RunResult run{.cases = {{.suite = "s",
                                            .name = "c",
                                            .actual = {{1, 6}},
                                            .nodes = 6,
                                            .seconds = 2,
                                            .samples = {6, 3, 1}}}};
    const auto rows = nlohmann::json::parse(reports::write_benchmark_json(run)).at("benchmarks");
    ASSERT_EQ(rows.size(), 7U);
    const double deviation = std::sqrt(7.0);
    std::size_t at = 3;
    for (const auto& [name, time] : {std::pair{"mean", 3e9},
                                     {"median", 2e9},
                                     {"stddev", deviation * 1e9},
                                     {"cv", deviation / 3}}) {
        const auto& row = rows.at(at++);
        EXPECT_EQ(row.at("name").get<std::string>(), std::string("s/c/depth:1_") + name);
        EXPECT_EQ(row.at("run_type").get<std::string>(), "aggregate");
        EXPECT_EQ(row.at("aggregate_name").get<std::string>(), name);
        EXPECT_NEAR(row.at("real_time").get<double>() / time, 1, 1e-9);
    }
}

std::optional<int> quota_with(const std::vector<std::pair<std::string, std::string>>& files) {
    const TemporaryFolder root;
    for (const auto& [path, text] : files) {
        std::filesystem::create_directories(std::filesystem::path(root.path(path)).parent_path());
        root.write(path, text);
    }
    return processor_quota(root.path());
}

TEST(AContainer, HasTheProcessorsOfItsTightestQuota) {
    const std::string own = "proc/self/cgroup";
    EXPECT_EQ(quota_with({{own, "0::/\n"}, {"sys/fs/cgroup/cpu.max", "150000 100000\n"}}), 2);
    EXPECT_EQ(quota_with({{own, "0::/\n"}, {"sys/fs/cgroup/cpu.max", "max 100000\n"}}),
              std::nullopt);
    EXPECT_EQ(quota_with({{own, "0::/a/b\n"},
                          {"sys/fs/cgroup/a/cpu.max", "300000 100000\n"},
                          {"sys/fs/cgroup/a/b/cpu.max", "800000 100000\n"}}),
              3);
    EXPECT_EQ(quota_with({{own, "5:cpuset:/x\n4:cpu,cpuacct:/docker/x\n"},
                          {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                          {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
              1);
    EXPECT_EQ(quota_with({}), std::nullopt);
}

TEST(AContainer, HasOnlyTheProcessorsThatItMayRunOn) {
    const TemporaryFolder folder;
    const std::string suite = folder.write("a.epd", "startpos ;D1 20\n");
    const Outcome outcome =
        run_legwork({"-c", "exec taskset -c \"$(taskset -cp $$ | sed 's/.*[ ,-]//')\" \"$@\"", "sh",
                     LEGWORK_PROGRAM, "run", suite, "--threads", "0"},
                    {.program = "/bin/sh"});
    EXPECT_THAT(outcome.out, HasSubstr(" 1 thread,"));
}

TEST(Launchers, AreKnownByTheirVariables) {
    const auto warns_with = [](std::vector<std::string> environment) {
        return run_legwork({"perft", "--variant", "chess", "--depth", "1"},
                           {.environment = std::move(environment)})
                   .err.find("each MPI process counts everything") != std::string::npos;
    };
    EXPECT_TRUE(warns_with({"PMI_SIZE=2", "PMI_RANK=1"}));
    EXPECT_TRUE(warns_with({"PMIX_RANK=1", "SLURM_STEP_NUM_TASKS=2"}));
    EXPECT_FALSE(warns_with({"SLURM_STEP_NUM_TASKS=2"}));
    EXPECT_FALSE(warns_with({"OMPI_COMM_WORLD_SIZE=1", "PMIX_RANK=0", "SLURM_STEP_NUM_TASKS=2"}));
}

TEST(Launchers, OfAnotherMpiAreRefusedBeforeTheJournalIsTouched) {
    const TemporaryFolder folder;
    const Outcome outcome =
        run_legwork({"perft", "--variant", "chess", "--depth", "3", "--journal", folder.path("j")},
                    {.environment = {"PMI_SIZE=2", "ASAN_OPTIONS=detect_leaks=0"}});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("MPI"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("j")));
}

}  // namespace
}  // namespace legwork::harness

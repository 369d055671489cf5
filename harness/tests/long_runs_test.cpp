#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <limits>
#include <thread>

#include "engine/core/text.hpp"
#include "harness/runs/long_runs/forecast.hpp"
#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/runs/long_runs/work_units.hpp"
#include "harness/tests/program.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

TEST(Forecast, SaysEarlyHowLongACountWillTake) {
    RunningProgram legwork({"perft", "--variant", "chess", "--depth", "13"});
    ASSERT_TRUE(legwork.wait_for_output("e+18 nodes in all"));  // perft(13) is 1.98e18
    legwork.send_signal(SIGKILL);
    EXPECT_THAT(legwork.wait().err, HasSubstr(" years"));
}

TEST(Forecast, IntervalIsRoundedOutward) {
    EXPECT_EQ(estimate_text({std::log10(9'996.0), std::log10(1'234.9), std::log10(12'341.0)}),
              "1.00e+04, 95% interval 1.234e+03 to 1.235e+04");
    EXPECT_EQ(estimate_text({400.5, -std::numeric_limits<double>::infinity(), 401}),
              "3.16e+400, 95% interval 0 to 1.000e+401");
}

TEST(WorkUnits, TranspositionsAreOneUnitAndTheSumIsExact) {
    const auto chess = Catalogue().find("chess");
    const Generator generator = chess->generator();
    const Position start = start_position(chess->rules());
    const WorkSplit split = split_work(generator, start, 4);
    EXPECT_EQ(split.units.size(), 5362);  // the published number of positions after three plies

    std::vector<Count> nodes;
    nodes.reserve(split.units.size());
    for (const WorkUnit& unit : split.units) {
        nodes.push_back(perft(generator, read_fen(chess->rules(), unit.fen), 4 - split.plies));
    }
    const std::vector<MoveCount> direct = divide(generator, start, 4);
    const std::vector<MoveCount> summed = split.divide(nodes);
    ASSERT_EQ(summed.size(), direct.size());
    for (std::size_t at = 0; at < direct.size(); ++at) {
        EXPECT_TRUE(summed[at].nodes == direct[at].nodes) << direct[at].text;
    }
}

TEST(WorkUnits, MayBePositionsThatValidationWouldRefuse) {
    // A side may lack its king only while it has something in hand.
    const auto shogi = Catalogue().find("minishogi");
    const Generator generator = shogi->generator();
    const Position problem = read_fen(shogi->rules(), "k4/5/5/5/5[G] w");
    EXPECT_EQ(split_work(generator, problem, 4, 2).plies, 2);
}

TEST(JournalText, CutOffAtAnyByteKeepsItsWholeRecords) {
    const CountJob job{"rules", "a position", 30};
    const std::string header = journal_header(job, 12);
    const std::string record = journal_record(job, 12, {"a fen", 1234});
    const std::string text = header + record + record;
    for (std::size_t size = 0; size <= text.size(); ++size) {
        const JournalContents contents = parse_journal(text.substr(0, size), job, "j");
        const bool has_header = size >= header.size();
        const std::size_t records = has_header ? (size - header.size()) / record.size() : 0;
        EXPECT_EQ(contents.split_plies, has_header ? std::optional(12) : std::nullopt);
        EXPECT_EQ(contents.records.size(), records);
        EXPECT_EQ(contents.whole_bytes, has_header ? header.size() + records * record.size() : 0);
    }
}

TEST(JournalText, ARecordWithAnyByteChangedOrOfAnotherJobIsNotBelieved) {
    const CountJob job{"rules", "a position", 3};
    const std::string record = journal_record(job, 1, {"a fen", 1234});
    std::vector<std::string> damaged{
        journal_record({"rules", "a position", 4}, 1, {"a fen", 1234})};
    for (std::size_t at = 0; at + 1 < record.size(); ++at) damaged.emplace_back(record)[at] ^= 1;
    for (const std::string& line : damaged) {
        const JournalContents contents = parse_journal(journal_header(job, 1) + line, job, "j");
        EXPECT_TRUE(contents.records.empty()) << line;
        EXPECT_THAT(contents.damaged_lines, testing::ElementsAre(6)) << line;
    }
}

/// Counts from the start of chess, whose totals are published.
class Journal : public testing::Test {
protected:
    [[nodiscard]] Arguments command(const char* depth) const {
        return {"perft", "--variant", "chess", "--depth", depth, "--journal", path()};
    }
    /// Slow enough to be stopped part of the way.
    [[nodiscard]] Arguments slow_command() const {
        return command("6") + Arguments{"--generator", "reference"};
    }
    [[nodiscard]] std::string path() const { return folder_.path("journal"); }
    [[nodiscard]] std::string text() const { return folder_.read("journal"); }
    void overwrite(const std::string& text) const { folder_.write("journal", text); }

    void wait_for_records() const {
        constexpr int attempts = 6000;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            if (std::filesystem::exists(path()) && std::ranges::count(text(), '\n') > 20) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        FAIL() << "no record was written";
    }

    static void expect_resumed(const Outcome& outcome, const std::string& total) {
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.out, testing::EndsWith("\nNodes searched: " + total + "\n"));
        EXPECT_THAT(outcome.err, testing::ContainsRegex("units, [1-9][0-9,]* done already"));
    }

private:
    TemporaryFolder folder_;
};

TEST_F(Journal, PrintsWhatAPlainCountPrints) {
    const std::vector<Arguments> counts{
        {"--depth", "1"},
        {"--depth", "4", "--threads", "3", "--hash", "1"},
        {"--depth", "3", "--fen", "k7/8/1Q6/8/8/8/8/K7 b"},
        {"--depth", "4", "--fen", "1r2k2r/8/8/8/3p4/8/4P3/1R2K2R w HBhb", "--chess960"},
        {"--depth", "32", "--fen", "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/7K w", "--hash", "16"}};
    for (const Arguments& count : counts) {
        const Arguments plain = Arguments{"perft", "--variant", "chess"} + count;
        std::filesystem::remove(path());
        const Outcome outcome = run_legwork(plain + Arguments{"--journal", path()});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out, run_legwork(plain).out);
    }
}

TEST_F(Journal, ResumesAfterAKillAndAfterAStopSignal) {
    RunningProgram killed(slow_command());
    wait_for_records();
    killed.send_signal(SIGKILL);
    EXPECT_EQ(killed.wait().status, 128 + SIGKILL);

    RunningProgram stopped(slow_command());
    ASSERT_TRUE(stopped.wait_for_output(" left"));
    stopped.send_signal(SIGTERM);
    const Outcome outcome = stopped.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    expect_resumed(run_legwork(command("6")), "119060324");
}

TEST_F(Journal, ResumesAfterAFullDiskHasTornARecord) {
    const Outcome full = run_legwork(
        Arguments{"-c", R"(ulimit -f 8; exec "$0" "$@")", LEGWORK_PROGRAM} + command("4"),
        {.program = "bash"});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("cannot write the journal"));
    EXPECT_EQ(full.out, "");
    expect_resumed(run_legwork(command("4")), "197281");
    EXPECT_THAT(run_legwork(command("4")).err, HasSubstr("5,362 units, 5,362 done"));
}

TEST_F(Journal, CountsADamagedRecordAgain) {
    ASSERT_EQ(run_legwork(command("2")).status, 0);
    std::string damaged = text();
    damaged.replace(damaged.find("\n20 "), 3, "\n21");
    overwrite(damaged);
    const Outcome outcome = run_legwork(command("2"));
    expect_resumed(outcome, "400");
    EXPECT_THAT(outcome.err, HasSubstr("journal:6: warning: left out 1 damaged record"));
}

TEST_F(Journal, WhoseCountsThisProgramDoesNotGetIsRefused) {
    ASSERT_EQ(run_legwork(command("2")).status, 0);
    const CountJob job = CountJob::of(start_position(Catalogue().find("chess")->rules()), 2);
    JournalContents contents = parse_journal(text(), job, "j");
    ++contents.records.back().nodes;
    std::string mistaken = journal_header(job, contents.split_plies.value());
    for (const UnitRecord& record : contents.records)
        mistaken += journal_record(job, contents.split_plies.value(), record);
    overwrite(mistaken);
    const Outcome outcome = run_legwork(command("2"));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("plays these rules differently"));
    EXPECT_EQ(text(), mistaken);
}

TEST_F(Journal, OfAnotherCountIsRefusedAndLeftAsItIs) {
    ASSERT_EQ(run_legwork(command("2")).status, 0);
    const std::string written = text();
    const TemporaryFolder folder;
    const std::string changed =
        folder.write("v.yaml", "variants: {chess: {extends: chess, pieces: {n: {betza: NW}}}}");
    const std::vector<std::pair<Arguments, std::string>> others{
        {command("3"), "another depth"},
        {command("2") + Arguments{"--fen", "k7/8/8/8/8/8/8/7K w"}, "another position"},
        {command("2") + Arguments{"--load", changed}, "another rule set"},
        {command("2") + Arguments{"--duplicates", "count"}, "another rule set"}};
    for (const auto& [arguments, cause] : others) {
        const Outcome outcome = run_legwork(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(text(), written);
    }
}

TEST_F(Journal, ANewerOneOrAnotherKindOfFileIsRefusedAndLeftAsItIs) {
    for (const auto& [contents, cause] : {std::pair("legwork journal format 2\n", "is newer"),
                                          std::pair("my notes", "not a legwork journal")}) {
        overwrite(contents);
        const Outcome outcome = run_legwork(command("2"));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(text(), contents);
    }
}

TEST_F(Journal, InUseIsRefused) {
    const RunningProgram first(slow_command());
    ASSERT_TRUE(first.wait_for_output("done already"));
    first.send_signal(SIGSTOP);  // it keeps the lock, and leaves the processor to other tests
    EXPECT_THAT(run_legwork(command("6")).err, HasSubstr("another legwork is using the journal"));
}

TEST_F(Journal, TheSampleOfFormatOneIsResumed) {
    overwrite(read_bytes(source_path("harness/tests/samples/format-1.journal")));
    const Outcome outcome =
        run_legwork({"perft", "--load", source_path("harness/tests/samples/journal-variant.yaml"),
                     "--variant", "kings", "--depth", "2", "--journal", path()});
    expect_resumed(outcome, "9");  // each king has three moves from its corner
    EXPECT_THAT(outcome.err, HasSubstr("3 units, 2 done already"));
}

#ifdef LEGWORK_MPIRUN

Launch mpirun_launch() {
    // Open MPI keeps memory to the end, which a leak checker would report.
    return {.program = LEGWORK_MPIRUN,
            .environment = {"OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1",
                            "OMPI_MCA_rmaps_base_oversubscribe=1", "OMPI_MCA_btl=self,vader",
                            "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe",
                            "LSAN_OPTIONS=detect_leaks=0"}};
}

Arguments on_ranks(const char* ranks) {
    return {"-n", ranks, LEGWORK_PROGRAM};
}

TEST_F(Journal, RanksWithThreadsCountEachUnitOnceAndPrintOneResult) {
    const Outcome outcome =
        run_legwork(on_ranks("3") + command("5") + Arguments{"--threads", "2"}, mpirun_launch());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("on 3 ranks"));
    EXPECT_EQ(outcome.out, run_legwork({"perft", "--variant", "chess", "--depth", "5"}).out);
    EXPECT_EQ(std::ranges::count(text(), '\n'), 5 + 5362);
}

TEST_F(Journal, ResumesOnOtherRanksAfterOneHasDied) {
    const TemporaryFolder folder;
    const Arguments telling_its_id{
        "-n", "1", "bash", "-c", R"(echo $$ >"$0"; exec "$@")", folder.path("id"), LEGWORK_PROGRAM};
    RunningProgram job(
        on_ranks("1") + slow_command() + Arguments{":"} + telling_its_id + slow_command(),
        mpirun_launch());
    wait_for_records();
    ASSERT_EQ(kill(std::stoi(folder.read("id")), SIGKILL), 0);
    const Outcome broken = job.wait();
    EXPECT_NE(broken.status, 0);
    EXPECT_THAT(broken.out, testing::Not(HasSubstr("Nodes searched")));
    expect_resumed(run_legwork(on_ranks("3") + command("6"), mpirun_launch()), "119060324");
}

TEST_F(Journal, ARankWithAnotherJobIsRefused) {
    const Outcome outcome =
        run_legwork(on_ranks("1") + command("3") + Arguments{":"} + on_ranks("1") + command("4"),
                    mpirun_launch());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("rank 1 has other rules"));
}

#endif

}  // namespace
}  // namespace legwork::harness

#include <gmock/gmock.h>
#include <poll.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "engine/core/text.hpp"
#include "harness/tests/engine_runs.hpp"

namespace legwork::harness {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

// The planted engine breaks down where a promotion is possible: two plies into the first case.
const std::string promotion_then_start =
    one_case("chess", "7k/8/P7/8/8/8/8/K7 w - - 0 1", "[4, 12, 84]") +
    "- {name: second, variant: chess, perft: [20, 400]}\n";
const std::string start_only = one_case("chess", "", "[20]");

/// A script's lines for the handshake and a loop over commands, which `cases` go into.
std::string uci_script(const std::string& cases) {
    return "while read -r line; do case $line in\n"
           "uci) echo uciok ;;\nisready) echo readyok ;;\n" +
           cases + "\nesac; done";
}

// The script is right at depth 1, which is enough to be believed, and runs `misdeed` at depth 3.
const std::string start_to_depth_3 = one_case("chess", "", "{1: 20, 3: 8902}");
std::string misbehaving_script(const std::string& misdeed) {
    return uci_script("'go perft 3') " + misdeed +
                      " ;;\n'go perft'*) echo 'Nodes searched: 20' ;;");
}

template <class Condition>
bool comes_true(const Condition& condition) {
    constexpr int milliseconds = 10;
    for (int tries = 0; tries < 3000 && !condition(); ++tries) poll(nullptr, 0, milliseconds);
    return condition();
}

/// A killed orphan stays a zombie where no init process collects it.
bool is_running(const std::string& pid) {
    std::string status;
    std::getline(std::ifstream("/proc/" + pid + "/stat"), status);
    return !status.empty() && status.find(") Z ") == std::string::npos;
}

class EngineFailures : public EngineTest {
protected:
    /// Writes a UCI script, and returns an engine file for it that leaves no command to be sought.
    std::string described(const std::string& body, const std::string& arguments = "") {
        return folder.write("engine.yaml", "command: " + script("engine", body) + ' ' + arguments +
                                               "\nprotocol: uci\nperft: {send: 'go perft {depth}', "
                                               "total: 'Nodes searched: {count}'}\n");
    }

    reports::Finding costs_one_case(const std::string& fault, const std::string& kind,
                                    const std::vector<std::string>& flags = {}) {
        const EngineRun done = run(planted(fault), promotion_then_start, flags);
        EXPECT_EQ(done.outcome.status, 1);
        EXPECT_THAT(done.faults(), ElementsAre(kind));
        EXPECT_EQ(done.result.cases.at(1).status, reports::Status::pass);
        return done.last_finding();
    }
};

TEST_F(EngineFailures, CrashIsTracedToItsPosition) {
    const reports::Finding finding = costs_one_case("crash", "crash");
    EXPECT_THAT(finding.message, HasSubstr("killed by signal 9"));
    EXPECT_THAT(finding.path, ElementsAre("a6a7", testing::_));
    EXPECT_THAT(finding.transcript, Contains("> go perft 3"));
    EXPECT_THAT(finding.transcript, Contains("! cannot promote"));
}

TEST_F(EngineFailures, HangIsTracedToItsPosition) {
    const reports::Finding finding = costs_one_case("hang", "timeout", {"--engine-timeout", "2"});
    EXPECT_THAT(finding.path, ElementsAre("a6a7", testing::_));
}

TEST_F(EngineFailures, FloodEndsAtTheLimit) {
    const reports::Finding finding =
        costs_one_case("flood", "protocol", {"--engine-timeout", "600"});
    EXPECT_THAT(finding.message, HasSubstr("limited to 16 MiB and 200,000 lines"));
}

TEST_F(EngineFailures, ClosedOutputIsNoHang) {
    EXPECT_THAT(costs_one_case("closed-output", "crash").message, HasSubstr("closed its output"));
}

TEST_F(EngineFailures, BytesThatAreNotUtf8AreHarmlessBesideARightCount) {
    const EngineRun done = run(planted("binary-output"), promotion_then_start);
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out;
}

TEST_F(EngineFailures, BytesThatAreNotUtf8AreShownAsText) {
    const std::string engine = described(misbehaving_script("printf 'oops \\377\\376\\n'; exit 1"));
    EXPECT_THAT(run(engine, start_to_depth_3).last_finding().transcript,
                Contains("< oops \\xff\\xfe"));
}

TEST_F(EngineFailures, EndlessLineIsRefusedUnderAMemoryCap) {
    for (const char* stream : {"", " >&2"}) {
        const std::string engine =
            described(misbehaving_script("cat /dev/zero" + std::string(stream)));
        const Outcome done = run_legwork({"run", folder.write("suite.yaml", start_to_depth_3),
                                          "--engine", engine, "--engine-timeout", "600"},
                                         {.memory_megabytes = 400});
        EXPECT_EQ(done.status, 1);
        EXPECT_THAT(done.out, HasSubstr("floods its output"));
    }
}

TEST_F(EngineFailures, SteadyOutputDoesNotPutOffTheDeadline) {
    const std::string engine =
        described(misbehaving_script("while :; do echo info; sleep 0.05; done"));
    EXPECT_THAT(run(engine, start_to_depth_3, {"--engine-timeout", "0.5"}).faults(),
                ElementsAre("timeout"));
}

TEST_F(EngineFailures, ClosedInputDoesNotKillLegwork) {
    const std::string engine = script("deaf", "read -r line; exec <&-; echo uciok; exec sleep 600");
    const EngineRun done = run(engine, start_only, {"--protocol", "uci"});
    EXPECT_EQ(done.outcome.status, 2);
    EXPECT_THAT(done.outcome.err, HasSubstr("closed its input"));
}

TEST_F(EngineFailures, AnswerCountsThoughTheEngineThenExits) {
    const std::string engine = described(uci_script("go*) printf 'Nodes searched: 20'; exit ;;"));
    EXPECT_EQ(run(engine, start_only).result.cases.at(0).status, reports::Status::pass);
}

TEST_F(EngineFailures, ExitIsSeenThoughAGrandchildKeepsThePipes) {
    const std::string engine = described(misbehaving_script("sleep 600 & exit 3"));
    EXPECT_THAT(run(engine, start_to_depth_3).last_finding().message,
                HasSubstr("exited with status 3"));
}

TEST_F(EngineFailures, EngineThatNeverStartsStopsTheRunOnce) {
    const EngineRun done = run(script("dead", "echo no licence >&2; exit 7"), promotion_then_start);
    EXPECT_EQ(done.outcome.status, 2);
    EXPECT_EQ(done.outcome.out, "");
    EXPECT_THAT(done.outcome.err,
                HasSubstr("| ! no licence\n    | (the engine exited with status 7)"));
}

TEST_F(EngineFailures, ScriptThatFailsAfterItsAnswerHasCrashed) {
    const EngineRun done = run(script("perft", "echo; echo 20; [ \"$1\" != 3 ]"), start_to_depth_3,
                               {"--protocol", "perftree"});
    EXPECT_THAT(done.faults(), ElementsAre("crash"));
}

TEST_F(EngineFailures, CrashThatAnEarlierCountCausedIsNotPinnedOnThePosition) {
    const std::string engine =
        described(uci_script("'go perft 1') [ \"$worn\" ] && exit 3; echo 'Nodes searched: 20' ;;\n"
                             "'go perft 3') worn=1; echo 'Nodes searched: 8902' ;;"));
    const EngineRun done =
        run(engine, start_to_depth_3 + "- {name: b, variant: chess, perft: [20]}");
    EXPECT_THAT(done.last_finding(1).notes, ElementsAre(HasSubstr("after 1 earlier count")));
    EXPECT_THAT(done.last_finding(1).case_yaml, HasSubstr("preceded_by"));
}

TEST_F(EngineFailures, NoChildOutlivesLegwork) {
    const std::string pids = folder.path("pids");
    const std::string engine = script(
        "stubborn",
        "trap '' INT TERM HUP\n" +
            uci_script("go*) sleep 600 & echo $$ $! >\"$1.new\"; mv \"$1.new\" \"$1\"; wait ;;"));
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        std::filesystem::remove(pids);
        RunningProgram legwork({"run", folder.write("suite.yaml", start_only), "--engine",
                                engine + " " + as_word(pids), "--engine-timeout", "600"});
        ASSERT_TRUE(comes_true([&] { return std::filesystem::exists(pids); }));
        const std::vector<std::string> children = words(folder.read("pids"));
        ASSERT_THAT(children, ElementsAre(testing::Truly(is_running), testing::Truly(is_running)));
        legwork.send_signal(signal);
        EXPECT_EQ(legwork.wait().status, signal == SIGKILL ? 128 + SIGKILL : 1);
        for (const std::string& pid : children) {
            EXPECT_TRUE(comes_true([&] { return !is_running(pid); })) << "after signal " << signal;
        }
    }
}

TEST_F(EngineFailures, ThreadsRunSeveralProcessesAtOnce) {
    // Each process answers only once another one has been asked too.
    const std::string engine = described(
        uci_script("go*) touch \"$1/asked.$$\"\n"
                   "until [ \"$(ls \"$1\" | grep -c asked)\" -ge 2 ]; do sleep 0.05; done\n"
                   "echo 'Nodes searched: 20' ;;"),
        as_word(folder.path()));
    const EngineRun done =
        run(engine, start_only + "- {name: b, variant: chess, perft: [20]}", {"--threads", "2"});
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out;
}

using EngineSetup = EngineTest;

TEST_F(EngineSetup, NoShellReadsTheCommand) {
    const std::string engine = script("args", "echo \"$@\" >&2; exit 1");
    const EngineRun done = run(engine + " $HOME ; `id` '*'", start_only);
    EXPECT_THAT(done.outcome.err, HasSubstr("| ! $HOME ; `id` *\n"));
}

TEST_F(EngineSetup, MissingProgramIsBadInput) {
    for (const std::string& engine :
         {std::string("no-such-engine"), folder.write("plain", "text")}) {
        const EngineRun done = run(engine, start_only);
        EXPECT_EQ(done.outcome.status, 2);
        EXPECT_THAT(done.outcome.err, HasSubstr(engine));
    }
}

TEST_F(EngineSetup, EngineFileGivesCommandOptionsNamesLettersAndSpelling) {
    (void)script("own engine", R"(
while read -r line; do
    echo "$line" >>"$1"
    case $line in
    uci) printf 'option name Fast type check\noption name UCI_Variant type combo var cchess\nuciok\n' ;;
    isready) echo readyok ;;
    'divide 1') printf 'd0d1: 1\nb0a2: 1\nb0c2: 1\nb0d1: 1\nTotal: 4\n' ;;
    esac
done)");
    const std::string file = folder.write("engine.yaml", R"(
name: Mine
command: [./own engine, ")" + folder.path("heard") + R"("]
perft_command: divide
options: {Fast: true}
variants:
  xiangqi: {name: cchess, letters: {n: h}, first_rank: 0}
)");
    const EngineRun done = run(file, one_case("xiangqi", "4k4/9/9/9/9/9/9/9/9/1N1K5 w", "[4]",
                                              ", moves: [d1d2, b1a3, b1c3, b1d2]"));
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    EXPECT_EQ(done.result.engine.name, "Mine");
    EXPECT_THAT(split(folder.read("heard"), '\n'),
                testing::IsSupersetOf({"setoption name Fast value true",
                                       "setoption name UCI_Variant value cchess",
                                       "position fen 4k4/9/9/9/9/9/9/9/9/1H1K5 w - - 0 1"}));
}

TEST_F(EngineSetup, AllFaultsOfAnEngineFileAreListed) {
    const std::string file =
        folder.write("engine.yaml", "command: sh\nprotocol: cecp\ntimeout: soon\nleters: {}\n");
    const EngineRun done = run(file, start_only);
    EXPECT_EQ(done.outcome.status, 2);
    for (const char* part :
         {"engine.yaml:2:11: ", "engine.yaml:3:10: ", "did you mean 'letters'?"}) {
        EXPECT_THAT(done.outcome.err, HasSubstr(part));
    }
    EXPECT_THAT(run(folder.write("engine.yaml", "format: 2\n"), start_only).outcome.err,
                HasSubstr("is newer"));
}

TEST(UciCommand, CountsAfterMovesInAnyVariant) {
    const Outcome done = run_legwork(
        {"uci"},
        {.input = "uci\nposition startpos moves e2e4\ngo perft 2\r\n"
                  "setoption name UCI_Variant value xiangqi\nisready\ngo perft 1\nquit\nuci\n"});
    EXPECT_EQ(done.status, 0) << done.out;
    EXPECT_THAT(done.out, HasSubstr("e7e5: 29\n"));
    EXPECT_THAT(done.out, HasSubstr("\nNodes searched: 600\n\nreadyok\n"));
    EXPECT_THAT(done.out, testing::EndsWith("Nodes searched: 44\n\n"));
}

TEST(UciCommand, NeverCountsAfterABadVariantPositionOrMove) {
    for (const char* bad :
         {"setoption name UCI_Variant value chest\nposition startpos", "position fen 8/8",
          "position startpos moves e2e5", "position", "position moves"}) {
        const Outcome done = run_legwork({"uci"}, {.input = bad + std::string("\ngo perft 1\n")});
        EXPECT_EQ(done.status, 2) << bad;
        EXPECT_THAT(done.out, HasSubstr("info string error: "));
        EXPECT_THAT(done.out, testing::Not(HasSubstr("Nodes searched")));
    }
}

TEST(UciCommand, AnswersIsReadyAndStopWhileItCounts) {
    const Outcome done =
        run_legwork({"uci"}, {.input = "go perft 12\nisready\nstop\ngo perft 1\n"});
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, testing::StartsWith("readyok\ninfo string the count was stopped\n"));
    EXPECT_THAT(done.out, testing::EndsWith("Nodes searched: 20\n\n"));
}

TEST(UciCommand, PlainGoGetsALegalMove) {
    const auto answer = [](const std::string& input) {
        const Outcome done = run_legwork({"uci"}, {.input = input});
        EXPECT_EQ(done.status, 0);
        std::vector<std::string> lines = split(trimmed(done.out), '\n');
        std::erase_if(lines, [](const std::string& line) { return line.starts_with("info "); });
        return joined(lines, "|");
    };
    const std::string one_move = "position fen 7k/8/8/8/8/8/r7/7K w\n";
    EXPECT_EQ(answer(one_move + "go wtime 100 btime 100\n"), "bestmove h1g1");
    EXPECT_EQ(answer(one_move + "go infinite\nisready\nstop\n"), "readyok|bestmove h1g1");
    EXPECT_EQ(answer("go depth 3 searchmoves g1f3\n"), "bestmove g1f3");
    EXPECT_EQ(answer("position fen 7k/8/8/8/8/8/r7/r6K w\ngo\n"), "bestmove (none)");
}

TEST_F(EngineSetup, LegworkAsAnEngineIsHandedTheSuitesOwnVariants) {
    const EngineRun done = run(as_word(LEGWORK_PROGRAM) + " uci",
                               "variants: {wazirs: {extends: chess, pieces: {n: {betza: W}}}}\n" +
                                   one_case("wazirs", "", "[16]"));
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
}

}  // namespace
}  // namespace legwork::harness

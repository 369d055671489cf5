#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "analysis/notation/notations.hpp"
#include "analysis/notation/spelling.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/observations.hpp"
#include "harness/tests/engine_runs.hpp"
#include "legwork/fen.hpp"

// No broken engine passes, and no right one fails. The counts are those of the shipped suites,
// which name their sources, or follow from the rules.
namespace legwork::harness {
namespace {

using reports::Status;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string bare_kings =
    "- {name: kings, variant: chess, fen: 7k/8/8/8/8/8/8/K7 w, perft: [3]}\n";
const std::string may_castle = one_case("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "[15, 66]");
// A blocking en passant is legal here, though no game leads to the position.
const std::string cannot_arise =
    one_case("chess", "k7/8/1K5r/2Pp4/8/8/8/8 w - d6 0 2", "[5]", ", unreachable: true");

class Verdicts : public EngineTest {
protected:
    /// The planted chess engine behind a shell. `cases` see each `$line` first, and may change it,
    /// or `continue` to keep it from the engine. Descriptor 3 is the script's own output.
    std::string behind_a_filter(const std::string& cases, const std::string& settings = "") {
        return script("filter",
                      "exec 3>&1\nfifo=$(mktemp -u \"$0.XXXXXX\"); mkfifo \"$fifo\"\n" +
                          planted("none") + " game=chess " + settings +
                          " <\"$fifo\" &\nexec >\"$fifo\"\nwhile read -r line; do case $line in\n" +
                          cases + "\nesac; echo \"$line\"; done");
    }

    EngineRun built_in_run_of(const std::string& engine, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(),
                     {"run", "--engine", engine, "--variant", "chess", "--max-nodes", "300"});
        return with_result(flags);
    }

    std::string engine_file(const std::string& command, const std::string& lines) {
        return folder.write("engine.yaml", "command: " + command + '\n' + lines);
    }

    /// The finding's case must fail on the engine that it came from, and pass on a right one.
    void expect_case_reproduces(const std::string& engine, const reports::Finding& finding) {
        const std::string suite = "cases:\n" + finding.case_yaml;
        EXPECT_EQ(run(engine, suite).outcome.status, 1) << suite;
        EXPECT_EQ(run(planted("none"), suite).outcome.status, 0) << suite;
    }
};

TEST_F(Verdicts, BrokenPerftIsNotExcusedByAWorkingMultiPv) {
    for (const auto& [misdeed, kind] : {std::pair("kill -SEGV $$", "crash"),
                                        {"echo 'Nodes searched: 1' >&3; continue", "count"}}) {
        const std::string engine =
            behind_a_filter(std::string("'go perft'*) ") + misdeed + " ;;", "search=multipv");
        const EngineRun done = run(engine, may_castle);
        EXPECT_EQ(done.outcome.status, 1) << done.outcome.out << done.outcome.err;
        EXPECT_THAT(done.faults(), Contains(kind));
    }
}

TEST_F(Verdicts, EngineThatDiesOfAnyUnknownCommandIsStillTestedByItsMoves) {
    const std::string engine =
        behind_a_filter("'go depth'*) ;;\ngo*) exit 1 ;;", "perft=none search=multipv");
    EXPECT_EQ(run(engine, may_castle).outcome.status, 0);
}

TEST_F(Verdicts, ExitIsACrashWhateverItsLastWords) {
    const std::string engine =
        behind_a_filter("*' w K '*) echo 'assertion failed: invalid board' >&3; exit 101 ;;");
    const EngineRun done = run(engine, may_castle + bare_kings);
    EXPECT_EQ(done.outcome.status, 1);
    EXPECT_THAT(done.faults(), ElementsAre("crash"));
}

TEST_F(Verdicts, CrashDuringLearningIsAFaultThoughItDoesNotRecur) {
    const std::string engine =
        behind_a_filter("'go perft'*) [ -e \"$0.died\" ] || { touch \"$0.died\"; exit 3; } ;;");
    const EngineRun done = run(engine, may_castle);
    EXPECT_EQ(done.outcome.status, 1) << done.outcome.err;
    EXPECT_EQ(done.result.cases.at(0).status, Status::pass);
    EXPECT_EQ(done.result.cases.at(1).suite, "learning");
    EXPECT_THAT(done.faults(1), ElementsAre("crash"));
}

TEST_F(Verdicts, RefusedPositionIsAFaultInAnyLanguage) {
    for (const std::string words : {"info string invalid FEN", "Stellung abgelehnt"}) {
        const std::string engine =
            behind_a_filter("*' w K '*) echo '" + words + "' >&3; continue ;;");
        const EngineRun done = run(engine, may_castle + bare_kings);
        EXPECT_EQ(done.outcome.status, 1);
        EXPECT_THAT(done.faults(), ElementsAre("count", "refusal"));
        EXPECT_THAT(done.last_finding().notes, Contains(HasSubstr(words)));
        EXPECT_EQ(done.result.cases.at(1).status, Status::pass);
    }
    const EngineRun hunted =
        with_result({"hunt", "--engine", planted_with("none", "uci", {"refuses=P"}), "--variant",
                     "chess", "--fen", "7k/P7/8/8/8/8/8/K7 w", "--positions", "10"});
    EXPECT_EQ(hunted.outcome.status, 1);
    EXPECT_THAT(hunted.faults(), ElementsAre("refusal"));
}

TEST_F(Verdicts, WarningBeforeARightCountIsHarmless) {
    const std::string engine = behind_a_filter(
        "position*|go*) echo 'info string error: invalid fen move counter, unknown command' >&3 "
        ";;");
    const EngineRun done = run(engine, may_castle);
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    EXPECT_EQ(done.result.cases.at(0).actual.size(), 2U);
}

TEST_F(Verdicts, OfferedGameThatIsWhollyWrongIsAFault) {
    const std::string engine = planted_with("none", "uci", {"lacks=xiangqi"});
    const EngineRun done = run(engine, one_case("xiangqi", "", "[44]") + bare_kings);
    EXPECT_EQ(done.outcome.status, 1);
    EXPECT_EQ(done.result.cases.at(0).status, Status::fail);
    EXPECT_THAT(done.outcome.out, HasSubstr("variants: {xiangqi: false}"));
}

TEST_F(Verdicts, PiecesThatAreTakenForEachOtherAreAFaultInAnyGame) {
    for (const auto& [game, fen, count] : {std::tuple("chess", "7k/8/8/8/8/8/8/KN6 w", "[6]"),
                                           {"shatranj", "r6k/8/8/8/8/8/6R1/1N2K3 w", "[22]"}}) {
        const std::string engine =
            script("swapped",
                   "sed -u '/^position/{s/^position fen //;y/nbNB/bnBN/;s/^/position fen /;"
                   "s/ n / b /}' | " +
                       planted("none") + " game=" + game);
        const std::string file = engine_file(engine, std::string("plays: [") + game + "]");
        const EngineRun done = run(file, one_case(game, fen, count));
        EXPECT_EQ(done.outcome.status, 1) << game << done.outcome.err;
        EXPECT_THAT(done.outcome.out, HasSubstr("The engine omits b1"));
    }
}

TEST_F(Verdicts, DefaultRunFailsAnEngineThatMisreadsMovesAndNamesTheLineThatAllowsIt) {
    for (const auto& [setting, line, summary] :
         {std::tuple("moves=ignored", "takes_moves: false", "Not checked: reading moves"),
          {"castling=rook", "castling: king-takes-rook",
           "Accepted: the spelling 'castling: king-t"},
          {"promotion=capital", "promotion: capital",
           "Accepted: the spelling 'promotion: capital'"}}) {
        const std::string engine = planted_with("none", "uci", {setting, "game=chess"});
        const EngineRun done = built_in_run_of(engine);
        EXPECT_EQ(done.outcome.status, 1) << setting;
        EXPECT_THAT(done.outcome.out,
                    AllOf(HasSubstr("does not play the legal move"), HasSubstr(line)));

        const EngineRun allowed = built_in_run_of(engine_file(engine, line));
        EXPECT_EQ(allowed.outcome.status, 0) << allowed.outcome.out;
        EXPECT_THAT(allowed.outcome.out, HasSubstr(summary));
    }
}

TEST_F(Verdicts, PrintedCaseKeepsTheMovesThatShowTheFault) {
    const std::string engine = behind_a_filter("*moves*8n) line=${line%n}q ;;");
    const EngineRun done =
        run(engine, one_case("chess", "8/P7/8/8/8/8/8/K6k w", "[3, 15]", ", after: a7a8n"));
    ASSERT_EQ(done.outcome.status, 1);
    EXPECT_THAT(done.result.cases.at(0).findings.at(1).case_yaml, HasSubstr("after: a7a8n"));
    expect_case_reproduces(engine, done.result.cases.at(0).findings.at(1));
}

TEST_F(Verdicts, WrongMoveLineIsAFaultThoughTheTotalIsRight) {
    const std::string engine = script("typo", planted("none") + " | sed -u s/^b1c3/b1b3/");
    const EngineRun done = run(engine, one_case("chess", "", "[20]"));
    EXPECT_EQ(done.outcome.status, 1);
    EXPECT_THAT(done.faults(), ElementsAre("extra b1b3", "missing b1c3"));
    expect_case_reproduces(engine, done.result.cases.at(0).findings.at(0));
}

TEST_F(Verdicts, DivideInWhichEveryMoveIsWrongIsStillRead) {
    const std::string engine =
        script("backwards", planted("none") + R"( | sed -uE 's/^(.[1-8])(.[1-8]):/\2\1:/')");
    EXPECT_THAT(run(engine, may_castle).faults(), Contains("extra d1e1"));
}

TEST_F(Verdicts, LearntSpellingIsNamedInTheSummary) {
    const EngineRun done =
        run(planted_with("none", "uci", {"game=xiangqi", "squares=zero", "letters=nhbe"}),
            one_case("xiangqi", "", "[44]"));
    EXPECT_EQ(done.outcome.status, 0);
    EXPECT_THAT(done.result.engine.departures,
                testing::IsSupersetOf({HasSubstr("'first_rank: 0' in xiangqi"),
                                       HasSubstr("'letters: {b: e, n: h}' in xiangqi")}));
}

TEST_F(Verdicts, PositionThatCannotAriseGivesARemarkInEveryReport) {
    const std::string engine = planted("blocking-en-passant");
    const EngineRun done = run(engine, cannot_arise + bare_kings,
                               {"--junit", folder.path("r.xml"), "--markdown", folder.path("r.md"),
                                "--html", folder.path("r.html")});
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out;
    EXPECT_EQ(done.result.cases.at(0).status, Status::remark);
    EXPECT_THAT(done.outcome.out, HasSubstr("1 passed, 1 remark"));
    EXPECT_THAT(folder.read("result.json"), HasSubstr(R"("status":"skip","outcome":"remark")"));
    EXPECT_THAT(folder.read("r.xml"),
                HasSubstr("<skipped message=\"remark: The engine omits c5d6"));
    EXPECT_THAT(folder.read("r.md"), HasSubstr("### remark: suite: first"));
    EXPECT_THAT(folder.read("r.html"), HasSubstr("<td class=\"remark\">"));

    EXPECT_EQ(run_legwork({"report", folder.path("result.json")}).status, 0);
    EXPECT_EQ(run_legwork({"report", folder.path("result.json"), "--strict"}).status, 1);
    EXPECT_EQ(run(engine, cannot_arise).outcome.status, 0);
    EXPECT_EQ(run(engine, cannot_arise + bare_kings, {"--strict"}).outcome.status, 1);
}

TEST_F(Verdicts, RefusedCastlingRightThatNoChess960StartGivesIsARemark) {
    const std::string engine =
        behind_a_filter("*' w H '*) continue ;;", "chess=960 shuffled=offered");
    const auto status_with = [&](const std::string& rank, const std::string& count) {
        const std::string suite =
            one_case("chess", "3k4/8/8/8/8/8/8/" + rank + " w H", count, ", chess960: true");
        return run(engine, suite + bare_kings).result.cases.at(0).status;
    };
    EXPECT_EQ(status_with("K6R", "[17]"), Status::remark);
    EXPECT_EQ(status_with("1K5R", "[18]"), Status::fail);
}

TEST_F(Verdicts, CountThatLegworkConfirmsIsNotCalledMistyped) {
    const std::string engine = script("off", planted("none", "total") + " | sed -u s/^400$/401/");
    const EngineRun done = run(engine, one_case("chess", "", "[20, 400, 8902]"));
    EXPECT_EQ(done.outcome.status, 1);
    EXPECT_THAT(done.outcome.out, Not(HasSubstr("mistyped")));
}

TEST_F(Verdicts, DefaultWorkDoesNotFollowTheClock) {
    // Stockfish, since the planted engine would take minutes over the default work.
    const std::string late = script("late",
                                    "while read -r line; do case $line in 'go perft 3') [ "
                                    "\"$once\" ] || sleep 0.3; once=1 ;; esac\n"
                                    "echo \"$line\"; done | PATH=$PATH:/usr/games stockfish");
    const auto counts_asked = [&](const std::string& engine) {
        std::vector<reports::CountsByDepth> asked;
        for (const auto& one : with_result({"run", "--engine", engine, "--case", "chess start",
                                            "--case", "chess promotion by capture beside castling"})
                                   .result.cases)
            asked.push_back(one.actual);
        return asked;
    };
    const std::vector<reports::CountsByDepth> prompt = counts_asked("stockfish");
    EXPECT_EQ(counts_asked(late), prompt);
    ASSERT_EQ(prompt.size(), 2U);
    EXPECT_EQ(prompt[0].rbegin()->first, 3);  // 8,902 nodes, and 197,281 are too many
}

TEST(EnginePace, TimeOutFollowsTheMeasuredSpeed) {
    Pace slow;
    slow.record(10'000, Seconds(1));
    EXPECT_GT(slow.ample_time_for(1'000'000), Seconds(200));
    Pace fast;
    fast.record(10'000'000, Seconds(1));
    EXPECT_LT(fast.ample_time_for(1'000'000), Seconds(5));
    EXPECT_TRUE(slow.can_predict(1'000'000));
    EXPECT_FALSE(slow.can_predict(1'000'000'000));
}

TEST_F(Verdicts, SlowStarterIsNotStartedAgainMeanwhile) {
    const std::string engine = script("sleepy",
                                      "echo >>\"$0.starts\"\n[ -e \"$0.awake\" ] || { sleep 1; cp "
                                      "\"$0.starts\" \"$0.awake\"; }\nexec " +
                                          planted("none"));
    EXPECT_EQ(run(engine, may_castle).outcome.status, 0);
    EXPECT_EQ(folder.read("sleepy.awake"), "\n");
}

TEST_F(Verdicts, EngineIsGreetedInItsFolder) {
    std::filesystem::create_directory(folder.path("home"));
    folder.write("home/network", "");
    const std::string engine = script("needy", "[ -e network ] && exec " + planted("none"));
    const EngineRun done = run(engine_file(engine, "folder: home"), may_castle);
    EXPECT_EQ(done.outcome.status, 0);
    EXPECT_EQ(done.result.engine.protocol, "uci");
}

TEST_F(Verdicts, EnginesOwnRulesAreNotReplacedByThoseOfABuiltInGame) {
    const std::string wrong = folder.write(
        "wrong.yaml", "variants: {chess: {extends: chess, pieces: {n: {betza: W}}}}\n");
    const std::string engine = as_word(LEGWORK_PROGRAM) + " uci --load " + as_word(wrong);
    EXPECT_EQ(built_in_run_of(engine, {"--case", "chess start"}).outcome.status, 1);
    const EngineRun of_suite = with_result({"run", source_path("suites/chess.yaml"), "--engine",
                                            engine, "--case", "chess start", "--max-depth", "1"});
    EXPECT_EQ(of_suite.outcome.status, 1);
}

struct Habit {
    std::string convention;
    std::string definition;  // of an engine that has it
    std::string suite;
};

TEST_F(Verdicts, ConventionIsNamedWithItsLineAndThenEverythingElseIsChecked) {
    for (const Habit& habit :
         {Habit{"pawn-drop-mate", "minishogi: {extends: minishogi, no_drop_mate: null}",
                one_case("minishogi", "3rk/5/2K1G/5/5[P] w", "[26]")},
          {"play-on", "kingofthehill: {extends: kingofthehill, goal: null}",
           one_case("kingofthehill", "7k/8/8/8/3K4/8/8/8 b", "[0]")},
          {"prune-non-promotions", "minishogi: {extends: minishogi, promotion: {optional: false}}",
           one_case("minishogi", "4k/5/5/R4/K4[] w", "[10]")}}) {
        const std::string rules =
            folder.write("rules.yaml", "variants:\n  " + habit.definition + '\n');
        const std::string engine = planted("none") + " " + as_word(rules);
        const EngineRun done = run(engine, habit.suite);
        EXPECT_EQ(done.outcome.status, 1);
        const std::string line = "conventions: [" + habit.convention + "]";
        EXPECT_THAT(done.outcome.out, HasSubstr(line));

        const EngineRun adopted = run(engine_file(engine, line), habit.suite);
        EXPECT_EQ(adopted.outcome.status, 0) << adopted.outcome.out << adopted.outcome.err;
        EXPECT_THAT(adopted.outcome.out, HasSubstr("Accepted: the convention " + habit.convention));
        EXPECT_EQ(
            run(planted("none"), habit.suite, {"--convention", habit.convention}).outcome.status,
            1);
    }
}

TEST_F(Verdicts, ConventionConfirmsNoCountThatTheEngineDidNotMake) {
    const std::string rules = folder.write(
        "rules.yaml", "variants: {minishogi: {extends: minishogi, no_drop_mate: null}}\n");
    const Outcome done =
        run_legwork({"add", folder.path("new.yaml"), "--variant", "minishogi", "--fen",
                     "3rk/5/2K1G/5/5[P] w", "--depth", "1", "--engine",
                     planted("none") + " " + as_word(rules), "--convention", "pawn-drop-mate"});
    EXPECT_EQ(done.status, 1) << done.err;
    EXPECT_FALSE(std::filesystem::exists(folder.path("new.yaml")));
}

TEST_F(Verdicts, HuntPutsNothingInAHandThatTheGameCannotFill) {
    const std::string rules =
        folder.write("rules.yaml",
                     "variants:\n  pocket:\n    extends: chess\n    drops: {captures: false}\n"
                     "    start: 'r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[n] w KQkq - 0 1'\n");
    const std::string engine =
        script("spy", "tee -a \"$0.heard\" | " + planted("none") + " " + as_word(rules));
    const EngineRun done = with_result({"hunt", "--engine", engine_file(engine, "hands: brackets"),
                                        "--load", rules, "--positions", "120", "--depth", "1"});
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    std::set<std::string> hands;
    for (const std::string& line : split(folder.read("spy.heard"), '\n')) {
        const std::size_t open = line.find('[');
        if (open != std::string::npos) hands.insert(line.substr(open, line.find(']') + 1 - open));
    }
    EXPECT_THAT(hands, ElementsAre("[]", "[n]"));
}

TEST(ProtocolSpelling, SfenHasTheHandInTheOrderOfUsi) {
    EXPECT_EQ(to_sfen("4k4/9/9/9/9/9/9/9/4K4[PPLNSGBRplr]", {}),
              "4k4/9/9/9/9/9/9/9/4K4 b RBGSNL2Prlp 1");
}

TEST_F(Verdicts, XboardPassIsFourAtSigns) {
    const std::string engine = script("spy", "tee -a \"$0.heard\" | sed -u s/@@@@/e1e1/ | " +
                                                 planted("none", "xboard") + " game=janggi");
    const std::string file = engine_file(engine, "plays: [janggi]\nfirst_rank: 1");
    run(file, one_case("janggi", "4k4/9/9/9/9/9/9/9/9/R2K5 w", "[4]", ", after: d1d1"));
    EXPECT_THAT(split(folder.read("spy.heard"), '\n'), Contains("usermove @@@@"));
}

}  // namespace
}  // namespace legwork::harness

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "analysis/diagnosis/printed_state.hpp"
#include "analysis/notation/spelling.hpp"
#include "engine/core/text.hpp"
#include "harness/tests/engine_runs.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"

// Dialects of real engines that take more than the planted engine's settings to imitate.
namespace legwork::harness {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The king has five moves, and the pawn promotes in four ways.
const std::string case_with_promotions =
    one_case("chess", "4k3/1P6/8/8/8/8/K7/8 w - - 0 1", "[9, 40]");

class OddEngines : public EngineTest {
protected:
    /// Returns a script that runs `cases` on each `$line`, and then `after`. In them, `count DEPTH`
    /// has the planted engine count the latest `$position`, with further settings as arguments.
    std::string engine_with(const std::string& planted_engine, const std::string& cases,
                            const std::string& after = "") {
        return script(
            "engine",
            "position='position startpos'\n"
            "count() { depth=$1; shift; printf '%s\\n' \"$position\" \"go perft $depth\" | " +
                planted_engine + " \"$@\"; }\nwhile read -r line; do case $line in\n" + cases +
                "\nposition*) position=$line ;;\nquit) exit ;;\nesac; " + after + "\ndone");
    }

    std::string uci_engine_with(const std::string& fault, const std::string& cases,
                                const std::string& after = "") {
        return engine_with(planted(fault), "uci) echo uciok ;;\nisready) echo readyok ;;\n" + cases,
                           after);
    }

    static std::string probed(const std::string& engine, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"probe", "--engine", engine});
        const Outcome done = run_legwork(flags);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.out;
    }

    /// A failing run would start the planted engine for each of its hundreds of questions.
    void expect_moves_are_read(const std::string& engine) {
        EXPECT_THAT(probed(engine), HasSubstr("which lists the moves"));
        const std::string divide = ", divide: {2: {a1a2: 3, a1b1: 3, a1b2: 3}}";
        const EngineRun done =
            run(engine, one_case("chess", "7k/8/8/8/8/8/8/K7 w - - 0 1", "[3, 9]", divide));
        EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    }
};

TEST_F(OddEngines, CommandThatIgnoresItsDepthIsNotTaken) {
    for (const std::string depth : {"1", "4"}) {
        expect_moves_are_read(uci_engine_with(
            "none", "'perft depth '*) count \"${line##* }\" ;;\nperft*) count " + depth + " ;;"));
    }
}

TEST_F(OddEngines, LongTestOfItsOwnIsNoHangOfAPerftCommand) {
    // As from a buffer, the first counts show only on a terminal.
    const std::string cases =
        "perft*) [ -t 1 ] && printf 'nodes: %s\\n' 20 400 8902; exec sleep 600 ;;\n"
        "'go depth '*) printf '%s\\n' \"$position\" \"$line\" | " +
        planted("none") + " perft=none search=best ;;";
    EXPECT_THAT(probed(uci_engine_with("none", cases), {"--protocol", "uci"}),
                AllOf(HasSubstr("legal_moves: best_move"),
                      HasSubstr("counts the start position whatever is set up")));
}

TEST_F(OddEngines, RefusalWithNumbersInItIsNoWrongCount) {
    const std::string engine = uci_engine_with(
        "none",
        "position*) ;;\nquit) exit ;;\nucinewgame) ;;\n"
        "*) errors=$((errors + 1)); echo \"main.go:10$errors: cannot do ${line%% *}\" ;;");
    const std::string file = folder.write(
        "engine.yaml", "protocol: uci\nperft: perft {depth}\ncommand: |-\n  " + engine + '\n');
    EXPECT_THAT(run_legwork({"probe", "--engine", file}).err,
                HasSubstr("the engine seemed not to know the command"));
}

TEST_F(OddEngines, XboardEngineMayWaitForTheReplyToAFeature) {
    const std::string engine = script("waits", R"sh(echo feature done=0
while read -r line && [ "$line" != 'protover 2' ]; do :; done
echo feature san=1; read -r reply; [ "$reply" = 'rejected san' ] || exit
echo feature time=1; read -r reply; [ "$reply" = 'accepted time' ] || exit
{ echo xboard; echo 'protover 2'; cat; } | )sh" + planted("none", "xboard"));
    EXPECT_THAT(probed(engine, {"--protocol", "xboard"}), HasSubstr("which lists the moves"));
}

TEST_F(OddEngines, StubOfAPerftCommandIsToldOfAndTheSearchIsTested) {
    const std::string engine =
        planted("lost-promotion") + " game=chess search=multipv perft=perft line= 'total=nodes 0'";
    const EngineRun done = run(engine, case_with_promotions, {"--protocol", "uci"});
    EXPECT_EQ(done.outcome.status, 1) << done.outcome.err;
    EXPECT_THAT(done.outcome.out,
                AllOf(HasSubstr("omits b7b8n"), HasSubstr("the same numbers at depths 1 and 2")));
}

TEST_F(OddEngines, CommandThatSearchesBeforeItPrintsThePositionIsLeftOut) {
    const auto engine_that_waits = [&](const std::string& seconds) {
        return script("engine", "while read -r line; do [ \"$line\" = d ] && sleep " + seconds +
                                    "; echo \"$line\"; done | " + planted("none") +
                                    " game=chess show=d");
    };
    EXPECT_THAT(probed(engine_that_waits("0")), HasSubstr("send: d"));
    const EngineRun done = run(engine_that_waits("0.5"), case_with_promotions);
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.err;
    EXPECT_THAT(done.outcome.out, HasSubstr("the command 'd', which is too slow"));
}

TEST_F(OddEngines, CommandThatFailsInTheSmallestCountsIsTaken) {
    const std::string engine = uci_engine_with(
        "none",
        "'perft '[0-9]) nodes=$(count \"${line##* }\" line= total=COUNT)\n"
        "[ \"$nodes\" -gt 60 ] && echo \"$nodes nodes\" || echo '/ by zero' >&2 ;;");
    EXPECT_THAT(probed(engine, {"--protocol", "uci"}), HasSubstr("It counts with 'perft {depth}'"));
}

TEST_F(OddEngines, CommandWithAGrossBugIsTaken) {
    const std::string ignores_the_side =
        uci_engine_with("none",
                        "position*' b '*) position=\"${line%% b *} w ${line#* b }\" ;;\n"
                        "'go perft '[0-9]) count \"${line##* }\" line= ;;");
    EXPECT_THAT(probed(ignores_the_side, {"--protocol", "uci"}),
                HasSubstr("It counts with 'go perft {depth}'"));

    const std::string accumulates = uci_engine_with(
        "none",
        "'go perft '[0-9]) sum=$((sum + $(count \"${line##* }\" line= total=COUNT)))\n"
        "echo \"nodes $sum\" ;;");
    EXPECT_THAT(probed(accumulates, {"--protocol", "uci"}), HasSubstr("total: \"nodes {count}"));
}

TEST_F(OddEngines, CommandThatIsRightOnlyAtTheStartIsTaken) {
    const std::string ignores_the_position =
        uci_engine_with("none", "position*) ;;\n'go perft '[0-9]) count \"${line##* }\" ;;");
    const std::string file =
        folder.write("engine.yaml", "protocol: uci\nperft: go perft {depth}\ncommand: |-\n  " +
                                        ignores_the_position + '\n');
    EXPECT_THAT(probed(file), HasSubstr("total: \"Nodes searched: {count}"));
}

TEST_F(OddEngines, UnknownGameWithTheLettersOfChessIsRefused) {
    const std::string game = folder.write("game.yaml", R"(variants:
  sliders:
    extends: chess
    pieces: {n: {betza: Q}, b: {betza: Q}, r: {betza: Q}}
)");
    const std::string engine = planted_with("none", "uci", {"game=sliders", as_word(game)});
    const Outcome refused = run_legwork({"run", "--quick", "--engine", engine});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("a game that legwork does not know"));
    EXPECT_THAT(probed(engine, {"--load", game, "--variant", "sliders"}),
                HasSubstr("It plays sliders"));
}

#ifdef __linux__
TEST_F(OddEngines, EngineThatMissesTheSecondOfTwoLinesIsSentOneAtATime) {
    const std::string engine =
        script("chunks", R"sh(while chunk=$(dd bs=4096 count=1 2>/dev/null) && [ "$chunk" ]; do
echo "${chunk%%
*}"; done | )sh" + planted("none") +
                             " game=chess");
    EXPECT_THAT(probed(engine),
                AllOf(HasSubstr("line_by_line: true"), HasSubstr("which lists the moves")));
    EXPECT_THAT(probed(planted("none") + " game=chess"), Not(HasSubstr("line_by_line")));
}
#endif

TEST_F(OddEngines, PassMayBeAWord) {
    const std::string engine = uci_engine_with(
        "none",
        "'go perft '*) count \"${line##* }\" game=janggi | sed 's/^\\(...*\\)\\1:/pass:/' ;;\n"
        "*' moves pass') position=$(echo \"${line% moves*}\" | "
        "sed 's/ w / B /; s/ b / w /; s/ B / b /') ;;\n"
        "*' moves '*) position=$(echo \"$line\" | sed 's/ moves \\(...*\\)\\1$//') ;;");
    const Outcome done = run_legwork({"probe", "--engine", engine, "--variant", "janggi"});
    EXPECT_THAT(done.out, HasSubstr("pass: pass")) << done.err;
}

TEST_F(OddEngines, FileLettersMayBeOnlyGates) {
    // Without K or Q, this engine is as if the king had no gate, and so no right to castle.
    const std::string engine = engine_with(
        planted("none") + " game=seirawan chess=960",
        "uci) echo 'option name UCI_Chess960 type check default false'\n"
        "echo 'option name UCI_Variant type combo default seirawan var seirawan'; echo uciok ;;\n"
        "isready) echo readyok ;;\n'go perft '*) count \"${line##* }\" ;;\n"
        "position*) position=$(echo \"$line\" | sed 's/\\( [wb] [A-H]*\\)E/\\1/') ;;");
    const Outcome done = run_legwork({"probe", "--engine", engine, "--variant", "seirawan"});
    EXPECT_THAT(done.out, HasSubstr("chess960_rights: KQkq")) << done.err;
}

TEST(SentFen, MayNameTheVictimAfterTheEnPassantSquare) {
    const std::string board = "4k3/8/8/2pP4/8/8/8/4K3 w - ";
    const Position position = read_fen(Catalogue().find("berolina")->rules(), board + "c5d6 0 1");
    EXPECT_EQ(Spelling{.en_passant = EnPassantSpelling::square_and_victim}.fen(position),
              board + "d6c5 0 1");
}

TEST(PrintedPosition, MayHaveIdleGatesButNoStaleRight) {
    const Catalogue catalogue;
    const auto is_right = [&](const std::string& variant, const std::string& rights) {
        const Generator generator = catalogue.find(variant)->generator(GeneratorKind::reference);
        const std::string board = "4k3/8/8/8/8/8/8/R3K3 w ";
        return printed_position(generator, board + rights + " - 0 1",
                                read_fen(generator.rules(), board + "- - 0 1"))
            .has_value();
    };
    EXPECT_TRUE(is_right("seirawan", "Ae"));
    EXPECT_FALSE(is_right("seirawan", "Qe"));
    EXPECT_FALSE(is_right("chess", "A"));
}

TEST_F(OddEngines, DivideMayListNoMovesAtDepthOne) {
    const std::string engine = uci_engine_with(
        "lost-promotion", "'go perft 1') count 1 line= ;;\n'go perft '*) count \"${line##* }\" ;;");
    EXPECT_THAT(probed(engine), HasSubstr("move: \"{move}: {count}\""));
    const EngineRun done =
        run(engine, one_case("chess", "4k3/1P6/8/8/8/8/K7/8 w - - 0 1", "{2: 40}"));
    EXPECT_EQ(done.outcome.status, 1);
    EXPECT_THAT(done.faults(), testing::Each(testing::AnyOf("count", "missing b7b8n")));
}

TEST_F(OddEngines, DepthOneMayHaveAWordingOfItsOwn) {
    const std::string engine =
        uci_engine_with("lost-promotion",
                        "'perft 1') count 1 line= 'total=COUNT legal moves' ;;\n"
                        "'perft '[0-9]) count \"${line##* }\" line= 'total=Leaves: COUNT' ;;\n"
                        "'divide 1') count 1 line=MOVE total= ;;\n"
                        "'divide '[0-9]) count \"${line##* }\" 'line=MOVE COUNT' total= ;;");
    const std::string file = folder.path("engine.yaml");
    EXPECT_THAT(probed(engine, {"--output", file}), HasSubstr("lists the moves with 'divide"));
    EXPECT_THAT(folder.read("engine.yaml"), HasSubstr("total_at_depth_1: \"{count} legal"));
    const Outcome done = run_legwork(
        {"perft", "--engine", file, "--depth", "1", "--fen", "4k3/1P6/8/8/8/8/K7/8 w - - 0 1"});
    EXPECT_THAT(done.out, AllOf(HasSubstr("b7b8q"), HasSubstr("b7b8n")));
    EXPECT_EQ(done.status, 1);
}

TEST_F(OddEngines, EnPassantMayHaveAMark) {
    for (const std::string spelling :
         {"exd6e.p.", "exd6 e.p.", "exd6e.p.+", "e5d6 (ep)", "e5xd6ep"}) {
        const std::string engine = script(
            "marks", planted("none") + " game=chess 'line=MOVE COUNT' total= | sed -u 's/^e5d6/" +
                         spelling + "/'");
        const EngineRun done =
            run(engine, one_case("chess", "8/4k3/8/3pP3/8/8/8/K7 w - d6 0 2", "[5]"));
        EXPECT_EQ(done.outcome.status, 0) << spelling << done.outcome.out << done.outcome.err;
    }
}

TEST_F(OddEngines, PromptMayStandBeforeTheFirstMove) {
    expect_moves_are_read(
        uci_engine_with("none", "'go perft '*) count \"${line##* }\" ;;", "printf 'engine> '"));
}

TEST_F(OddEngines, CommandThatIsAnsweredLikeNonsenseIsAskedOnlyOnce) {
    const std::string engine = uci_engine_with(
        "none",
        "'divide '[0-9]) count \"${line##* }\" ;;\nposition*) position=$line ;;\nquit) exit ;;\n"
        "*) echo \"$line\" >>\"$1\"; echo \"Wie bitte? $position\" | tr a-z A-Z ;;");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("unknown"))),
                HasSubstr("'divide {depth}'"));
    const std::vector<std::string> unknown = split(folder.read("unknown"), '\n');
    EXPECT_EQ(std::ranges::count(unknown, "perft depth 2"), 1);
    EXPECT_EQ(std::ranges::count(unknown, "perft depth 1"), 0);
}

TEST_F(OddEngines, CountOnStandardErrorIsRead) {
    expect_moves_are_read(
        uci_engine_with("none", "'divide '[0-9]) echo 'time 0'; count \"${line##* }\" >&2 ;;"));
}

TEST_F(OddEngines, CountThatOnlyOnceBeatsThePingIsNoHang) {
    const std::string engine =
        uci_engine_with("none",
                        "'go perft '[0-9]) [ -t 1 ] || [ ! -e \"$1\" ] || continue\n"
                        ": >\"$1\"; count \"${line##* }\" line= 'total=nodes COUNT' ;;\n"
                        "go*) echo bestmove a1a2 ;;");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("flushed")), {"--protocol", "uci"}),
                AllOf(HasSubstr("terminal: true"), HasSubstr("nodes {count}")));
}

TEST_F(OddEngines, PongNeedsNoSpace) {
    const std::string engine =
        script("tight", planted("none", "xboard") + " | sed -u 's/^pong /pong/'");
    EXPECT_THAT(probed(engine, {"--protocol", "xboard"}), HasSubstr("which lists the moves"));
}

TEST_F(OddEngines, ProtocolInWhichTheStartHangsIsTriedOnce) {
    const std::string engine = engine_with(
        planted("none"),
        "'protover 2') echo 'feature ping=1 done=1' ;;\nping*) echo \"$line\" >>\"$1\" ;;\n"
        "'perft '[0-9]) count \"${line##* }\" ;;");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("pings"))),
                HasSubstr("the commands after 'xboard', since the engine gave no answer"));
    EXPECT_EQ(folder.read("pings"), "ping 1\n");
}

TEST_F(OddEngines, RefusalOnStandardErrorIsRead) {
    const std::string engine = script(
        "errors", planted_with("none", "xboard", {"perft=none"}) + R"sh( | while read -r line; do
case $line in Illegal*) echo "$line" >&2 ;; *) echo "$line" ;; esac; done)sh");
    const std::string file = folder.write(
        "engine.yaml", "protocol: xboard\nlegal_moves: refusals\ncommand: |-\n  " + engine + '\n');
    EXPECT_THAT(probed(file), HasSubstr("It plays chess"));
}

TEST_F(OddEngines, EngineThatRefusesNoMoveIsNotWaitedForToRefuseOne) {
    const std::string engine =
        script("engine", "tee -a \"$1\" | " + planted("none", "xboard") +
                             " game=chess perft=none ping=none illegal=never search=best");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("heard")), {"--protocol", "xboard"}),
                HasSubstr("legal_moves: best_move"));
    EXPECT_THAT(folder.read("heard"), AllOf(HasSubstr("a1g8\n"), Not(HasSubstr("a1a1"))));
}

TEST_F(OddEngines, BenchmarkOfAConsoleIsWaitedForOnlyTwice) {
    const std::string engine =
        engine_with(planted("none"), "uci) { echo uci; cat; } | " + planted("none") +
                                         " game=chess perft=none search=multipv; exit ;;\n"
                                         "perft*) echo \"$line\" >>\"$1\"; while :; do :; done ;;");
    const std::string with_log =
        script("logs", "exec " + engine + ' ' + as_word(folder.path("heard")));
    EXPECT_THAT(probed(with_log), HasSubstr("legal_moves: multipv"));
    EXPECT_EQ(folder.read("heard"), "perft 2\nperft depth 2\n");
}

TEST_F(OddEngines, PositionThatRivalGamesShareIsAskedOnlyOnce) {
    const std::string engine =
        script("engine", "tee -a \"$1\" | " + planted("ignored-checks") + " game=chess");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("heard"))), HasSubstr("It plays chess"));
    EXPECT_EQ(
        std::ranges::count(
            split(folder.read("heard"), '\n'),
            "position fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
        1);
}

TEST_F(OddEngines, ConsoleBeforeTheGreetingWinsOverMultiPv) {
    const std::string engine =
        engine_with(planted("none"), "uci) { echo uci; cat; } | " + planted("none") +
                                         " game=chess perft=none search=multipv; exit ;;\n"
                                         "'fen '*) position=\"position $line\" ;;\n"
                                         "'perft '[0-9]) count \"${line##* }\" line= ;;\n"
                                         "'dperft '[0-9]) count \"${line##* }\" ;;\nposition*) ;;");
    EXPECT_THAT(probed(engine),
                AllOf(HasSubstr("protocol: plain\n"), HasSubstr("position: fen {fen}\n"),
                      HasSubstr("divide: {send: \"dperft {depth}\"")));
}

TEST_F(OddEngines, PerftAsAnArgumentWinsOverMultiPv) {
    const std::string engine = script(
        "engine", "[ \"$1\" = perft ] && shift && exec " + planted("none", "perftree") +
                      " \"$@\"\nexec " + planted("none") + " game=chess perft=none search=multipv");
    EXPECT_THAT(probed(engine), HasSubstr("It counts with 'perft {depth} {fen} [{moves}]'"));
}

TEST_F(OddEngines, FailureInOneProtocolIsToldThoughAnotherWayWorks) {
    const std::string engine =
        engine_with(planted("none"),
                    "'protover 2') echo 'feature ping=1 memory=1 done=1' ;;\nping*) echo \"pong "
                    "${line#* }\" ;;\n"
                    "memory*) exit 3 ;;\n'perft '[0-9]) count \"${line##* }\" ;;");
    EXPECT_THAT(probed(engine),
                AllOf(HasSubstr("Not checked: the commands after 'xboard', since the "
                                "engine exited with status 3"),
                      HasSubstr("'memory 32'")));
}

TEST_F(OddEngines, UsiEngineOfAnotherBoardIsFoundAndGetsOnlyTheNamedVariant) {
    const std::string engine =
        script("spy", "tee -a \"$1\" | " + planted_with("none", "usi", {"game=minishogi"})) + ' ' +
        as_word(folder.path("heard"));
    EXPECT_THAT(probed(engine), HasSubstr("plays: [minishogi]"));

    folder.write("heard", "");
    EXPECT_EQ(run_legwork({"probe", "--engine", engine, "--variant", "minishogi"}).status, 0);
    std::set<std::ptrdiff_t> ranks;
    for (const std::string& line : split(folder.read("heard"), '\n')) {
        if (line.starts_with("position sfen")) ranks.insert(std::ranges::count(line, '/') + 1);
    }
    EXPECT_THAT(ranks, ElementsAre(5));
}

TEST_F(OddEngines, UaiEngineIsGreetedAndGetsItsOwnFen) {
    const std::string engine = engine_with(
        planted("none"),
        "uai) echo uaiok ;;\nisready) echo readyok ;;\nposition*[Pp]*' '[wb]' '*) exit 1 ;;\n"
        "'perft '[0-9]) count \"${line##* }\" game=ataxx line= ;;\nuci|usi|ucci|xboard) exit ;;");
    // The counts are libataxx's.
    const EngineRun done =
        run(engine, one_case("ataxx", "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", "[14, 196]"));
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    EXPECT_EQ(done.result.engine.protocol, "uai");
}

TEST_F(OddEngines, OptionForAllMovesIsSetIfTheAnswersNeedIt) {
    const std::string rules = as_word(folder.write(
        "pruned.yaml", "variants: {pruned: {extends: minishogi, promotion: {optional: false}}}\n"));
    const std::string engine =
        engine_with(planted("none", "usi"),
                    "usi) printf 'option name %s type check default false\\n' LegalHints "
                    "AllLegalMoves; echo usiok ;;\n"
                    "isready) echo readyok ;;\n*'AllLegalMoves value true') game=minishogi "
                    ";;\nuci|xboard) exit ;;\n"
                    "'go perft '*) count \"${line##* }\" game=${game:-pruned} " +
                        rules + " ;;");
    // The king has two moves. The rook has eight, and may promote in one of them.
    const EngineRun done = run(engine, one_case("minishogi", "4k/5/5/1R3/K4[] w", "[11]"));
    EXPECT_EQ(done.outcome.status, 0) << done.outcome.out << done.outcome.err;
    EXPECT_THAT(done.outcome.out, AllOf(HasSubstr("only with its option AllLegalMoves"),
                                        Not(HasSubstr("LegalHints"))));
}

#ifdef __linux__
TEST_F(OddEngines, EngineThatComputesAfterItsGreetingIsNotStartedAgainMeanwhile) {
    const std::string engine = script("slow", R"(read -r greeting; echo "$greeting" >>"$1"
[ -e "$1.tables" ] || { timeout 1.5 sh -c 'while :; do :; done'; touch "$1.tables"; }
{ echo "$greeting"; cat; } | )" + planted("none") +
                                                  " game=chess");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("greetings"))),
                HasSubstr("protocol: uci"));
    EXPECT_THAT(words(folder.read("greetings")), testing::Each("uci"));
}

TEST_F(OddEngines, LateBannerOfASlowStarterIsNotTakenForACount) {
    const std::string engine = script("slow", R"(read -r first
[ -e "$1" ] || sleep 1
case $first in position*) timeout 0.6 sh -c 'while :; do :; done'; echo 'Engine 2.0' ;; esac
{ echo "$first"; cat; } | tee -a "$1" | )" + planted("none") +
                                                  " game=chess perft=none search=best");
    EXPECT_THAT(probed(engine + ' ' + as_word(folder.path("heard"))),
                HasSubstr("legal_moves: best_move"));
    EXPECT_THAT(folder.read("heard"), Not(HasSubstr("\nfen ")));
}
#endif

TEST_F(OddEngines, FailureBeginsWithWhatTheEngineDidAndWhatMayHelp) {
    const EngineRun done =
        run(uci_engine_with("none",
                            "'perft '*) count 4 ;;\nxboard|usi|ucci|uai|'go depth'*) exit ;;\n"
                            "position*) position=$line ;;\n"
                            "*) echo \"unknown command $line\" ;;"),
            case_with_promotions);
    EXPECT_EQ(done.outcome.status, 2);
    const std::string& told = done.outcome.err;
    EXPECT_THAT(
        told.substr(0, told.find("The transcript of")),
        AllOf(HasSubstr("after 'uci': the engine printed the same count at depths 1 and 2."),
              HasSubstr("the line 'perft: \"COMMAND {depth}\"'")));
    EXPECT_THAT(told, HasSubstr("| > perft 1\n"));
}

}  // namespace
}  // namespace legwork::harness

#include "engine/formats/common/readers.hpp"

#include <gmock/gmock.h>

#include <random>

#include "engine/formats/variants_ini/ini_state.hpp"
#include "engine/tests/effort.hpp"
#include "engine/tests/game.hpp"
#include "engine/tests/generator_comparison.hpp"
#include "legwork/variants.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

std::vector<Definition> read_ini(const std::string& text) {
    static const Catalogue built_in;
    return read_variants_ini(text, "v.ini", [](const std::string& name) {
        return built_in.contains(name) ? std::optional(built_in.settings(name)) : std::nullopt;
    });
}

/// The game of the last section.
Game ini_game(const std::string& text) {
    const Definition last = read_ini(text).back();
    if (!last.refusals.empty()) throw InputError(last.refusals);
    return Game(compile_rules(last.name, last.settings));
}

std::string ini_lines(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += to_string(diagnostic) + "\n";
    return text;
}

/// A 4x4 game without a king, to which a test adds keys.
const std::string small_ini =
    "[small]\nmaxRank = 4\nmaxFile = d\nstartFen = 4/4/4/4 w\n"
    "immobile = s\nwazir = w\nrook = r\nshogiPawn = p\n[game:small]\n";

TEST(VariantsIni, ASectionWithoutAParentHasOnlyItsOwnPieces) {
    const Game game = ini_game(small_ini);
    EXPECT_EQ(game.moves("4/4/4/W2P w"), "a1a2 a1b1 d1d2");
    EXPECT_THAT(game.refusal("4/4/4/K3 w"), HasSubstr("'K' in the FEN is no piece"));
}

TEST(VariantsIni, AChildOfEachBuiltInVariantCountsAsThatDoesOrIsRefused) {
    const Catalogue built_in;
    for (const std::string& name : built_in.names()) {
        const Definition child = read_ini("[child:" + name + "]").back();
        if (!child.refusals.empty()) {
            EXPECT_FALSE(is_built_into_fairy_stockfish(name)) << name;
            EXPECT_THAT(ini_lines(child.refusals), HasSubstr("a variants.ini cannot express"))
                << name;
            continue;
        }
        EXPECT_EQ(child.warnings.empty(), is_built_into_fairy_stockfish(name))
            << name << ini_lines(child.warnings);
        const Generator ours(built_in.find(name)->rules(), GeneratorKind::reference);
        const Generator inherited(compile_rules("child", child.settings), GeneratorKind::reference);
        Position own = start_position(ours.rules());
        Position other = start_position(inherited.rules());
        std::mt19937 random(1);
        for (int ply = 0; ply < with_effort(24); ++ply) {
            const std::vector<std::string> moves = sorted_spellings(own, ours.legal_moves(own));
            ASSERT_EQ(sorted_spellings(other, inherited.legal_moves(other)), moves)
                << name << " " << write_fen(own);
            if (moves.empty()) break;
            const std::string& move = moves[random() % moves.size()];
            ours.play(own, ours.find_move(own, move).value());
            inherited.play(other, inherited.find_move(other, move).value());
        }
    }
}

TEST(VariantsIni, InheritsFromAnEarlierSectionAndOverridesIt) {
    const Game game = ini_game(
        "[a:chess]\ndoubleStep = false\nmustCapture = true\n"
        "[b:a]\nmustCapture = false\n");
    EXPECT_EQ(game.moves("7k/8/8/8/8/1p6/P7/K7 w", "a2"), "a2a3 a2b3");
}

TEST(VariantsIni, SkipsCommentsAndKeysThatCannotAffectACount) {
    const std::string text =
        "# one\r\n; two\r\n[ a : chess ]\r\n  nMoveRule=0\r\npieceValueMg = p:1\r\n"
        "stalemateValue = loss\r\n";
    EXPECT_EQ(read_ini(text).back().name, "a");
    EXPECT_EQ(ini_game(text).moves("start"), Game("chess").moves("start"));
}

TEST(VariantsIni, APieceThatIsRemovedOrReplacedIsNoLongerAPromotion) {
    EXPECT_EQ(ini_game("[a:chess]\nqueen = -\ncentaur = n\nstartFen = 7k/P7/8/8/8/8/8/K7 w")
                  .moves("start", "a7"),
              "a7a8b a7a8r");
}

TEST(VariantsIni, AKeyForOneSideBeatsTheCommonOneWhereverItStands) {
    const Game game = ini_game("[a:chess]\npromotionPieceTypesBlack = n\npromotionPieceTypes = r");
    EXPECT_EQ(game.moves("8/P6k/8/8/8/8/p6K/8 w", "a7"), "a7a8r");
    EXPECT_EQ(game.moves("8/P6k/8/8/8/8/p6K/8 b", "a2"), "a2a1n");
}

TEST(VariantsIni, RegionsAreSquaresRanksAndFiles) {
    EXPECT_EQ(
        ini_game(small_ini + "pieceDrops = true\nwhiteDropRegion = a1 *4 d*").moves("4/4/4/4[S] w"),
        "S@a1 S@a4 S@b4 S@c4 S@d1 S@d2 S@d3 S@d4");
}

TEST(VariantsIni, KeysThatChangeTheMoves) {
    struct Rule {
        const char* keys;
        const char* fen;
        const char* moves;
    };
    for (const auto& [keys, fen, moves] : std::initializer_list<Rule>{
             {"mustCapture = true", "4/4/s3/W3 w", "a1a2"},
             {"pass = true", "4/4/4/P3 w", "a1a1 a1a2"},
             {"passOnStalemate = true", "4/4/4/S3 w", "a1a1"},
             {"mobilityRegionWhiteRook = a*", "4/4/4/R3 w", "a1a2 a1a3 a1a4"},
             {"mutuallyImmuneTypes = w", "4/4/w3/Ws2 w", "a1b1"},
             {"diagonalLines = a1 b2", "4/4/4/W3 w", "a1a2 a1b1 a1b2"},
             {"soldier = p\nsoldierPromotionRank = 3", "4/3P/4/P3 w", "a1a2 d3c3 d3d4"},
             {"promotedPieceType = p:w\npromotionRegionWhite = *4", "4/P3/4/4 w", "a3a4 a3a4+"},
             {"promotedPieceType = p:w\npromotionRegionWhite = *4\nimmobilityIllegal = true",
              "4/P3/4/4 w", "a3a4+"},
             {"pieceDrops = true\nmustDrop = true\nwhiteDropRegion = a1", "4/4/4/3P[S] w", "S@a1"},
             {"pieceDrops = true\ndropNoDoubled = s\nwhiteDropRegion = *1", "SSS1/4/4/4[S] w",
              "S@d1"},
             {"pieceDrops = true\nenclosingDrop = ataxx", "4/4/4/S3[S] w", "S@a2 S@b1 S@b2"},
             {"wallingRule = past", "4/4/4/P3 w", "a1a2,a2a1"},
             {"king = k:W\nflyingGeneral = true", "1k2/4/4/K3 w", "a1a2"},
             {"king = k:W\nchecking = false", "k3/4/W3/4 w", "a2a1 a2b2"},
             {"extinctionPieceTypes = w\nextinctionPseudoRoyal = true", "r3/4/4/W3 w", "a1b1"}}) {
        EXPECT_EQ(ini_game(small_ini + keys).moves(fen), moves) << keys;
    }
}

TEST(VariantsIni, KeysThatChangeTheBoard) {
    for (const auto& [keys, board] : {std::pair{"blastOnCapture = true", "4/4/4/4"},
                                      {"blastOnCapture = true\nblastImmuneTypes = w", "4/4/W3/4"},
                                      {"petrifyOnCaptureTypes = w", "4/s3/*3/4"},
                                      {"flipEnclosedPieces = ataxx", "4/S3/W3/4"},
                                      {"capturesToHand = true", "4/s3/W3/4[R]"}}) {
        EXPECT_EQ(ini_game(small_ini + keys).board("4/s3/r3/W3 w moves a1a2"), board) << keys;
    }
}

TEST(VariantsIni, KeysThatEndTheGame) {
    for (const auto& [keys, ending] :
         {std::pair{"flagPiece = w\nflagRegionWhite = *1", "goal"},
          {"flagPiece = w\nflagRegionWhite = *1\nflagPieceCount = 3", ""},
          {"extinctionValue = loss\nextinctionPieceTypes = w", "extinction"},
          {"extinctionPieceTypes = w", ""},
          {"connectN = 2", "connection"},
          {"connectN = 2\nconnectHorizontal = false", ""}}) {
        EXPECT_EQ(ini_game(small_ini + keys).ending("r3/4/4/WW2 b"), ending) << keys;
    }
}

TEST(VariantsIni, KeysOfPawnsAndCastling) {
    EXPECT_EQ(ini_game("[a:chess]\ntripleStepRegionWhite = e2").moves("start", "e2"),
              "e2e3 e2e4 e2e5");
    EXPECT_EQ(ini_game("[a:chess]\npromotionLimit = r:1\npromotionPieceTypes = qr")
                  .moves("8/P6k/8/8/8/8/8/KR6 w", "a7"),
              "a7a8q");
    const std::string fen = "4k3/8/8/8/8/8/3PPP2/R3K3 w Q";
    EXPECT_EQ(ini_game("[a:chess]\ncastlingQueensideFile = b").moves(fen, "e1"), "e1b1 e1d1 e1f1");
    EXPECT_EQ(ini_game("[a:chess]\ncastling = false").moves(fen, "e1"), "e1d1 e1f1");
}

TEST(VariantsIni, ACustomPieceTakesEnPassantIfItIsListedOrHasAnE) {
    const std::string text = "[a:chess]\ncustomPiece1 = s:fmWfc";
    const std::string passed = "4k3/8/8/8/3s4/8/4P3/4K3 w moves e2e4";
    EXPECT_EQ(ini_game(text + "F").moves(passed, "d4"), "d4d3");
    EXPECT_EQ(ini_game(text + "F\npawnTypes = ps").moves(passed, "d4"), "d4d3 d4e3");
    EXPECT_EQ(ini_game(text + "eF").moves(passed, "d4"), "d4d3 d4e3");
    EXPECT_EQ(ini_game(text + "eF\nenPassantTypes = p").moves(passed, "d4"), "d4d3");
}

// The expected moves of the tests below follow from Fairy-Stockfish's parser, at c19b5f6.

TEST(VariantsIni, ObeysTheOlderKeysUnlessANewerOneIsSetToo) {
    const std::string pawns = "7k/8/8/P7/8/1P6/2P5/K7 w";
    EXPECT_EQ(ini_game("[a:chess]\npromotionRank = 6\npromotionPieceTypes = r").moves(pawns, "a5"),
              "a5a6r");
    EXPECT_EQ(
        ini_game("[a:chess]\npromotionRegionWhite = *8\npromotionRank = 6").moves(pawns, "a5"),
        "a5a6");
    const Game third = ini_game("[a:chess]\ndoubleStepRank = 3");
    EXPECT_EQ(third.moves(pawns, "b3") + " " + third.moves(pawns, "c2"), "b3b4 b3b5 c2c3 c2c4");
    EXPECT_EQ(ini_game("[a:chess]\ndoubleStepRankMin = 1").moves("7k/8/8/8/8/8/8/K6P w", "h1"),
              "h1h2 h1h3");
    EXPECT_EQ(ini_game(small_ini + "pieceDrops = true\ndropOnTop = true").moves("4/4/4/sss1[S] w"),
              "S@a2 S@b2 S@c2 S@d1");
    EXPECT_EQ(ini_game(small_ini + "flagRegion = a2\nwhiteFlag = a1").ending("4/4/4/W3 b"), "");
    EXPECT_EQ(
        ini_game(small_ini + "wallingRule = static\nwallingRegion = d4\nwallingRegionWhite = c4")
            .moves("4/4/4/P3 w"),
        "a1a2,a2d4");
}

TEST(VariantsIni, PromotionChoicesComeOnlyFromAParentOrTheirKey) {
    const std::string fen = "7k/P7/8/8/8/8/8/K7 w";
    EXPECT_EQ(ini_game("[a]\npawn = p\nrook = r\nking = k\nstartFen = " + fen).moves(fen, "a7"),
              "");
    EXPECT_EQ(ini_game("[a:chess]\nqueen = q\nrook = r").moves(fen, "a7"), "a7a8b a7a8n");
}

TEST(VariantsIni, AParentHandsDownKeysThatDidNothingThere) {
    // Its double steps are gone for good, and its custom pieces have their own numbers.
    EXPECT_EQ(ini_game("[a:shatranj]\ndoubleStep = true").moves("start", "a2"), "a2a3");
    EXPECT_EQ(ini_game("[a:antichess]\ncastling = true").moves("k7/8/8/8/8/8/8/4K2R w K", "e1g"),
              "e1g1");
    EXPECT_THAT(ini_game("[a:fox-and-hounds]\ncustomPiece1 = x:W\nstartFen = 8/8/8/8/8/8/8/8 w")
                    .refusal("8/8/8/8/8/8/8/h7 w"),
                HasSubstr("no piece"));
}

TEST(VariantsIni, PromotedPiecesGoToTheHandAsTheLastPawnType) {
    const std::string text = "[a:crazyhouse]\npromotionPawnTypes = ";
    const std::string line = "1r5k/P7/8/8/8/8/8/7K[] w moves a7a8n b8a8";
    EXPECT_EQ(ini_game(text + "bp").board(line), "r6k/8/8/8/8/8/8/7K[p]");
    EXPECT_EQ(ini_game(text + "pb").board(line), "r6k/8/8/8/8/8/8/7K[b]");
    EXPECT_EQ(ini_game("[a:crazyhouse]\npromotedPieceType = n:q")
                  .moves("3k3N~/8/8/8/8/8/8/5K2[] w", "h8g"),
              "h8g6 h8g6+");
}

// Fairy-Stockfish c19b5f6 ends the second game, and plays on in the first.
TEST(VariantsIni, OneFlagPieceMoreThanNeededWinsEvenIfAllAreAttacked) {
    const std::string text = "[game:chess]\nflagRegionWhite = *8\nflagPieceSafe = true\n";
    EXPECT_EQ(ini_game(text).ending("N7/8/8/7k/8/8/rr6/7K b - -"), "");
    EXPECT_EQ(ini_game(text).ending("NN6/8/8/7k/8/8/rr6/7K b - -"), "goal");
    EXPECT_EQ(ini_lines(read_ini(text).back().open_points), "");
}

TEST(VariantsIni, AChildKnowsItsParentsOtherLetters) {
    EXPECT_EQ(ini_game("[a:xiangqi]\nstartFen = 3k5/9/9/9/9/9/9/9/9/1HE1K4 r").board("start"),
              "3k5/9/9/9/9/9/9/9/9/1NB1K4");
}

TEST(IniWarnings, NameEachLineThatIsReadOtherwiseThanItLooks) {
    // Each is read as if it were not there, so the rook need not capture.
    for (const auto& [line, cause] :
         {std::pair{"mustCapture = True", "reads 'True' as 'false'"},
          {"mustCapture = true ", "reads 'true ' as 'false'"},
          {"mustCapture = true # why", "as 'false'"},
          {"mustCapture", "it is not key = value"},
          {"mustCapture =", "it has no value"},
          {" mustCapture = true", "it is indented"},
          {"mustCapture\t= true", "a tab follows the key"},
          {"mustCapture = true\nmustCapture = false", "line 3 sets 'mustCapture' again"},
          {"[a:chess]\nmustCapture = true", "the first with the name 'a' counts"},
          {" [b:chess]", "sees no heading here"},
          {"freeDrops = true", "only a parent can have"},
          {"wazir = w:WF", "reads 'w:WF' as 'w'"},
          {"customPiece1 = x", "reads 'x' as 'x:'"},
          {"customPiece1 = x:W # Fast", "takes the comment for part of the moves"},
          {"queen = q", "out of promotionPieceTypes"},
          {"promotionPieceTypes = n,r", "reads 'n,r' as 'n'"},
          {"promotionPieceTypes = *", "reads '*' as '-'"},
          {"flagPiece = kq", "reads 'kq' as 'q'"},
          {"promotionLimit = q:1, r:2", "as 'q:1'"},
          {"flagRegionWhite = 4d", "reads '4d' as '-'"},
          {"flagRegionWhite = d4,e4", "as 'd4'"},
          {"connectN = five", "as '0'"},
          {"wallingRule = brick", "as 'none'"},
          {"wallOrMove = true", "counts may differ from Fairy-Stockfish's: with 'wallOrMove'"}}) {
        const Definition read = read_ini(std::string("[a:chess]\n") + line).front();
        EXPECT_THAT(ini_lines(read.warnings) + ini_lines(read.open_points),
                    testing::AllOf(testing::StartsWith("v.ini:2:"), HasSubstr(cause)));
        EXPECT_EQ(Game(compile_rules("a", read.settings)).moves("k7/8/8/8/8/8/7p/K6R w", "h1g"),
                  "h1g1")
            << line;
    }
}

TEST(IniWarnings, LeaveAloneACommentThatChangesNothing) {
    const Definition read =
        read_ini(
            "[a:chess]\nmaxRank = 8 # eight\nknight = - # none\ncastling = false ; no\n"
            "promotionPieceTypes = r b # two\nflagRegionWhite = d4 # hill\n"
            "startFen = k7/8/8/8/8/8/8/K7 w - - 0 1 # bare")
            .back();
    EXPECT_EQ(ini_lines(read.warnings) + ini_lines(read.open_points) + ini_lines(read.refusals),
              "");
    EXPECT_EQ(Game(compile_rules("a", read.settings)).moves("start"), "a1a2 a1b1 a1b2");
}

TEST(VariantsIni, CountsAPawnDropThatMates) {
    EXPECT_EQ(ini_game("[a:minishogi]").moves("k1K2/5/1G3/5/5[P] w", "P@a4"), "P@a4");
}

TEST(VariantsIni, RegionsDoNotMoveWithTheBoardsEdge) {
    const Game game = ini_game("[a:chess]\nmaxRank = 9\nstartFen = 7k/1P6/P7/8/8/8/8/8/K7 w");
    EXPECT_EQ(game.moves("start", "a7"), "a7a8b a7a8n a7a8q a7a8r");
    EXPECT_EQ(game.moves("start", "b8"), "b8b9");
}

TEST(IniDialect, ReadsBetzaAsFairyStockfishDoes) {
    struct Piece {
        const char* betza;
        const char* board;
        const char* moves;
    };
    for (const auto& [betza, board, moves] : std::initializer_list<Piece>{
             {"fDfR2", "4/4/4/X3", "a1a2 a1a3"},  // two ways to a square are one move
             {"fK", "4/4/4/1X2", "b1a2 b1b2 b1c2"},
             {"fsW", "4/4/1X2/4", "b2a2 b2b3 b2c2"},
             {"L", "4/4/4/X3", "a1b4 a1d2"},
             {"J", "4/4/4/X3", "a1c4 a1d3"},
             {"fWW", "4/4/4/X3", "a1a2 a1a3 a1a4"},
             {"nN", "4/4/s3/X3", "a1c2"},
             {"nZ", "4/1s2/4/X3", "a1d3"},
             {"nA", "4/4/1s2/X3", ""},
             {"pR", "4/4/s3/X3", "a1a3 a1a4"},
             {"pW", "4/4/s3/X3", "a1a3 a1a4"},
             {"afsW", "4/4/1X2/4", "b2a2 b2b3 b2c2"},
             {"DD", "4/4/4/X3", ""},
             {"gR", "4/4/s3/X3", "a1a3"},
             // Two terms must not run together into a rider: afsW and W, or fW and W0.
             {"WnN", "4/4/s3/X3", "a1a2 a1b1 a1c2"},
             {"fWR", "4/4/s3/X3", "a1a2 a1b1 a1c1 a1d1"},
             {"mWcF", "4/4/ss2/X3", "a1b1 a1b2"}}) {
        EXPECT_EQ(ini_game(small_ini + "customPiece1 = x:" + betza).moves(board), moves) << betza;
    }
}

TEST(IniDialect, WarnsOfWhatFairyStockfishIgnores) {
    for (const auto& [betza, part] : {std::pair{"afsW", "'a'"},
                                      {"nR", "'n' on a rider or hopper"},
                                      {"DD", "'D', which cannot be lame, ride or hop"},
                                      {"icD", "a capture as a first move"}}) {
        const Definition read =
            read_ini(std::string("[a:chess]\ncustomPiece1 = x:") + betza).back();
        EXPECT_EQ(ini_lines(read.warnings), std::string("v.ini:2:1: in '") + betza +
                                                "', Fairy-Stockfish ignores " + part + "\n");
        EXPECT_TRUE(read.refusals.empty());
    }
    EXPECT_TRUE(read_ini("[a:chess]\ncustomPiece1 = x:mRcpR").back().warnings.empty());
}

TEST(IniRefusals, NameTheKeyAndItsLine) {
    for (const auto& [key, cause] :
         {std::pair{"mustCaptur = true", "did you mean 'mustCapture'"},
          {"maxRank = 99", "must be a whole number"},
          {"maxFile = H", "a file from a to l"},
          {"promotionRank = 9", "is beyond maxRank"},
          {"flagRegionWhite = none", "takes squares such as d4"},
          {"customPiece1 = x:fRpR", "sliding and hopping along the same lines"},
          {"castlingKingPiece = -", "lets any piece castle"},
          {"connectRegion1White = a*", "'connectRegion1White' is not supported"}}) {
        const std::string refusals =
            ini_lines(read_ini(std::string("[a:chess]\n") + key).back().refusals);
        EXPECT_THAT(refusals, HasSubstr(cause));
        EXPECT_THAT(refusals, testing::StartsWith("v.ini:2:"));
    }
}

TEST(IniRefusals, CoverBadSectionsAndCombinations) {
    for (const auto& [text, cause] :
         {std::pair{"[a:chess", "a section begins with [name] or [name:parent]"},
          {"[a:b]\n[b:chess]", "unknown parent 'b'"},
          {" [a:chess]", "since the line is indented"},
          {"[a:cylinder]", "which a variants.ini cannot express"},
          {"[a:chess]\npromotedPieceType = n:b b:r", "which promotes again"},
          {"[a:crazyhouse]\nenclosingDrop = anyside", "enclosingDrop"},
          {"[a:atomic]\ncheckCounting = true", "not supported without a king"},
          {"[a:atomic]\nextinctionPieceTypes = *", "'extinctionPseudoRoyal' is not supported"},
          {"[a:atomic]\npetrifyOnCaptureTypes = q", "with explosions and royal pieces"},
          {"[a:flipello]\nstartFen = *7/8/8/8/8/8/8/8", "'enclosingDrop' is not supported"}}) {
        EXPECT_THAT(ini_lines(read_ini(text).front().refusals), HasSubstr(cause));
    }
}

TEST(IniRefusals, CoverAParentWhoseMovesByZoneNoKeyCanSay) {
    const auto refusals_with = [](const std::string& piece) {
        const auto parent = [&](const std::string&) {
            return inherit(Catalogue().settings("chess"),
                           parse_yaml("pieces: {p: " + piece + "}", "f"));
        };
        return ini_lines(read_variants_ini("[a:parent]", "v.ini", parent).back().refusals);
    };
    EXPECT_EQ(refusals_with("{betza: fW, also: {betza: sW, from: 5..8}}"), "");
    EXPECT_EQ(refusals_with("{betza: W, also: {betza: F, from: d, to: d}}"), "");
    for (const char* piece :
         {"{betza: fW, also: {betza: fD, from: 5..8}}",
          "{betza: fF, also: {betza: sW, from: 5..8}}", "{betza: fW, also: {betza: sW, from: 5}}",
          "{betza: W, also: {betza: N, from: d, to: d}}",
          "{betza: W, also: {betza: F, from: d, to: e}}"})
        EXPECT_THAT(refusals_with(piece), HasSubstr("a variants.ini cannot express")) << piece;
}

TEST(IniRefusals, SpoilOnlyTheSectionsThatInheritThem) {
    const std::vector<Definition> read = read_ini("[a:chess]\nmagic = 1\n[b:a]\n[c:chess]");
    EXPECT_THAT(ini_lines(read.at(1).refusals), HasSubstr("its parent 'a' cannot be read"));
    EXPECT_TRUE(read.at(2).refusals.empty());
}

TEST(IniRefusals, TextWithoutASectionSpoilsTheFile) {
    EXPECT_THROW(read_ini("maxRank = 4\n"), InputError);
}

}  // namespace
}  // namespace legwork

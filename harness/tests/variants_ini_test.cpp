#include "engine/variants_ini/variants_ini.hpp"

#include <gmock/gmock.h>

#include "harness/tests/game.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::harness {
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

TEST(VariantsIni, InheritsTheRulesOfABuiltInVariant) {
    for (const char* name : {"chess", "capablanca", "crazyhouse", "shogi", "xiangqi", "janggi",
                             "seirawan", "cambodian", "sittuyin", "spartan", "duck", "ataxx"}) {
        EXPECT_EQ(ini_game(std::string("[child:") + name + "]").moves("start"),
                  Game(name).moves("start"))
            << name;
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

TEST(VariantsIni, ACustomPieceTakesEnPassantOnlyIfItIsListed) {
    const std::string text = "[a:chess]\ncustomPiece1 = s:fmWfceF\n";
    const std::string passed = "4k3/8/8/8/3s4/8/4P3/4K3 w moves e2e4";
    EXPECT_EQ(ini_game(text).moves(passed, "d4"), "d4d3");
    EXPECT_EQ(ini_game(text + "pawnTypes = ps").moves(passed, "d4"), "d4d3 d4e3");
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
          {"mustCapture", "expected key = value"},
          {"mustCapture = perhaps", "must be true or false"},
          {"maxRank = 99", "must be a whole number"},
          {"wazir = w:WF", "'wazir' must be a letter"},
          {"promotionPieceTypes = x", "names 'x', which is no piece"},
          {"promotionLimit = q", "takes entries such as q:1"},
          {"flagRegionWhite = 4d", "takes squares such as d4"},
          {"wallingRule = brick", "must be one of"},
          {"customPiece1 = x:fRpR", "sliding and hopping along the same lines"},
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
          {"[a:chess]\n[a:shogi]", "the section 'a' is defined twice"},
          {"[a:chess]\npromotedPieceType = n:b b:r", "which promotes again"},
          {"[a:crazyhouse]\nenclosingDrop = anyside", "enclosingDrop"},
          {"[a:atomic]\ncheckCounting = true", "not supported without a king"},
          {"[a:atomic]\nextinctionPieceTypes = *", "'extinctionPseudoRoyal' is not supported"},
          {"[a:atomic]\npetrifyOnCaptureTypes = q", "with explosions and royal pieces"},
          {"[a:flipello]\nstartFen = *7/8/8/8/8/8/8/8", "'enclosingDrop' is not supported"}}) {
        EXPECT_THAT(ini_lines(read_ini(text).front().refusals), HasSubstr(cause));
    }
}

TEST(IniRefusals, SpoilOnlyTheSectionsThatInheritThem) {
    const std::vector<Definition> read = read_ini("[a:chess]\nmagic = 1\n[b:a]\n[c:chess]");
    EXPECT_THAT(ini_lines(read.at(1).refusals), HasSubstr("its parent 'a' cannot be read"));
    EXPECT_TRUE(read.at(2).refusals.empty());
}

TEST(IniRefusals, TextBeforeTheFirstSectionSpoilsTheFile) {
    EXPECT_THROW(read_ini("maxRank = 4\n[a:chess]"), InputError);
}

}  // namespace
}  // namespace legwork::harness

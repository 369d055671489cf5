// What the recorded moves of other programs do not cover; each value follows from the rules.

#include "legwork/notation.hpp"

#include <gmock/gmock.h>

#include "engine/legs/path.hpp"
#include "engine/piece_checks/piece_checks.hpp"
#include "engine/tests/piece_arrangements.hpp"
#include "legwork/input_error.hpp"

namespace legwork {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string betza_moves(const std::string& description, const ArrangementText& arrangement = {}) {
    const LegList list = compile_xbetza(description, arrangement.board);
    return moves_text(arrangement.colour == white ? list : turned_round(list), arrangement);
}

TEST(XBetza, WritesOutEveryCombinationOfDirections) {
    EXPECT_EQ(compile_xbetza("afsW", {}).legs.size(), 8 * 2);
    EXPECT_EQ(compile_xbetza("aaK", {}).legs.size(), 8 * 7 * 7 * 3);
}

TEST(XBetza, BlackIsTurnedRoundAndNotMirrored) {
    EXPECT_EQ(betza_moves("frFlfN"), "c6 e5");
    EXPECT_EQ(betza_moves("frFlfN", {.colour = black}), "c3 e2");
    EXPECT_EQ(betza_moves("fmW*", {.from = "d7", .colour = black}), "d5/d6 d6");
}

TEST(XBetza, OnlySomeLameMovesOpenEnPassant) {
    const ArrangementText start{.from = "d2", .unmoved = true};
    EXPECT_EQ(betza_moves("ifmnDifmnH", start), "d4/d3 d5/d3/d4");
    EXPECT_EQ(betza_moves("ifmnW3", start), "d3 d4/d3 d5/d3/d4");
    EXPECT_EQ(betza_moves("frmnnA", {.from = "d2"}), "f4/e3");
    EXPECT_EQ(betza_moves("fmnD", start), "d4");
    EXPECT_EQ(betza_moves("ifmDifmW2", start), "d3 d4 d4");
}

TEST(XBetza, ALameRiderOpensEnPassantOnlyByOneLeap) {
    EXPECT_EQ(betza_moves("ifnD0", {.from = "d2", .unmoved = true}), "d4/d3 d6 d8");
}

TEST(XBetza, EnPassantIsAMoveOfItsOwn) {
    EXPECT_EQ(betza_moves("fceF", {.passed = "e5 d5"}), "e5ep");
    EXPECT_EQ(betza_moves("fmceW", {.passed = "d5"}), "d5 d5ep");
    EXPECT_EQ(betza_moves("feR", {.passed = "d7"}), "d7ep");
}

TEST(XBetza, RoyalPiecesCanBeSingledOutOrSpared) {
    const ArrangementText arrangement{.enemies = "c4", .royals = "e4"};
    EXPECT_EQ(betza_moves("skW", arrangement), "e4");
    EXPECT_EQ(betza_moves("stW", arrangement), "c4");
    EXPECT_EQ(betza_moves("scW", arrangement), "c4 e4");
}

TEST(XBetza, UnloadingPutsTheVictimWhereTheLegStarts) {
    EXPECT_EQ(betza_moves("fuR", {.enemies = "d6"}), "d5 d6>d4");
    EXPECT_EQ(betza_moves("udW", {.friends = "c4", .enemies = "e4"}), "c4>d4");
    EXPECT_EQ(betza_moves("fafucW", {.enemies = "d6"}), "d6>d5");
}

TEST(XBetza, APathThatComesBackTakesAPieceOnlyOnce) {
    EXPECT_EQ(betza_moves("fcabmabcW", {.enemies = "d5"}), "d5");
}

TEST(XBetza, ABareOIsANullMoveAndUGoesAnywhere) {
    EXPECT_EQ(betza_moves("O"), "d4");
    EXPECT_EQ(betza_moves("cU", {.friends = "a1", .enemies = "h7"}), "h7");
    EXPECT_EQ(betza_moves("U", {.from = "a1", .board = {2, 2}}), "a2 b1 b2");
}

TEST(XBetza, AWrittenRangeCountsBothSidesOfAScreen) {
    EXPECT_EQ(betza_moves("fpR3", {.enemies = "d5"}), "d6 d7");
    EXPECT_EQ(betza_moves("fpR3", {.enemies = "d7"}), "");
    EXPECT_EQ(betza_moves("fgR3", {.enemies = "d6"}), "d7");
}

TEST(XBetza, HoppersFollowCurvesAndWrap) {
    EXPECT_EQ(betza_moves("frgzB", {.enemies = "e5"}), "d6 f4");
    EXPECT_EQ(betza_moves("rpoR", {.friends = "g4"}), "a4 b4 c4 h4");
}

TEST(XBetza, ASlideRoundTheCylinderStopsAtItsOwnSquare) {
    EXPECT_EQ(betza_moves("rojR"), "a4 b4 c4 f4 g4 h4");
    EXPECT_EQ(betza_moves("ropaofR", {.friends = "g4"}), "a4 b4 c4 h4");
    EXPECT_EQ(betza_moves("rocaoibR", {.enemies = "a4"}), "d4-a4");
}

TEST(XBetza, ACrookedRookReachesTheFarCorner) {
    EXPECT_THAT(betza_moves("zR", {.from = "a1"}), HasSubstr("h8"));
}

TEST(XBetza, CastlingAndDropsAreListedApart) {
    EXPECT_THAT(compile_xbetza("KirO2ijlO3", {}).castling,
                ElementsAre(CastlingStep{2, 0}, CastlingStep{-3, 1}));
    EXPECT_THAT(turned_round(compile_xbetza("irO2", {})).castling, ElementsAre(CastlingStep{-2}));
    EXPECT_THAT(compile_xbetza("fWf@8", {9, 9}).drops, ElementsAre(DropTerm{0, 7, 1, 0, 0}));
    EXPECT_THAT(compile_xbetza("jssb@7", {}).drops, ElementsAre(DropTerm{1, 6, 0, 2, 1}));
}

TEST(XBetza, ShortFormsMeanTheirLongForms) {
    for (const auto& [brief, full] : std::initializer_list<std::pair<const char*, const char*>>{
             {"(af)W", "R"},
             {"(af)2F", "B3"},
             {"(az)F", "FasFasazFasazazFasazazazFasazazazazFasazazazazazF"},
             {"(az)F", "zB"},
             {"(afq)6N", "qN"},
             {"[F?R]", "FyafsF"},
             {"[W?B]", "WyafsW"},
             {"[W-F]", "afsW"},
             {"[N?B]", "NmpafsyafW"},
             {"[R?sR]", "RasR"},
             {"[pR-W]", "gR"},
             {"[cK-bK]", "cabK"},
             {"[W-D][D-W]", "afmpafWmpafafW"},
             {"fc[W?W]", "fcW2"},
             {"nN", "afsW"},
             {"nH", "afafW"},
             {"jD", "pafW"},
             {"NN2", "N2"}}) {
        const Board board;
        EXPECT_TRUE(
            compare_pieces(board, white, compile_xbetza(brief, board), compile_xbetza(full, board))
                .same())
            << brief << " and " << full;
    }
}

TEST(XBetza, PlainPiecesHavePlainPaths) {
    const Board board;
    for (const char* description : {"Q", "NN", "afsW", "nA0", "mRcpR", "gQ", "WDafmpafWmpafafW"}) {
        const auto paths = expand_paths(board, compile_xbetza(description, board).legs, {27}, 1000);
        ASSERT_TRUE(paths);
        for (const Path& path : paths.value_or(std::vector<Path>{})) {
            for (const Stop& stop : path.stops) {
                EXPECT_THAT(stop.needs, testing::AnyOf(may::move, may::hop)) << description;
            }
        }
    }
}

TEST(XBetza, RefusalsNameTheCause) {
    for (const auto& [description, cause] :
         std::initializer_list<std::pair<const char*, const char*>>{
             {"afsV", "unknown Betza atom 'V' at character 4"},
             {"Wf", "missing Betza atom"},
             {"W,F", "unexpected ','"},
             {"R100", "1 or 2 digits"},
             {"KX", "misplaced suffix"},
             {"wW", "unknown modifier 'w'"},
             {"xcK", "'x'"},
             {"I3", "'I'"},
             {"fhW", "orthogonal"},
             {"nZ", "write its path"},
             {"jH", "'j' is defined only"},
             {"jjR", "'jj'"},
             {"yW", "'y' needs a leg after it"},
             {"eafW", "only on the last leg"},
             {"cafuW", "taken on the destination"},
             {"sO2", "has moved"},
             {"ifO2", "'f' means nothing on 'O'"},
             {"(afW", "unclosed '('"},
             {"(f)W", "must add a leg"},
             {"[F?R", "unclosed '['"},
             {"[N-sR]", "not defined"},
             {"(a)K", "limit of 100000 legs"},
             {"aaaaaaaaaaaaQ", "limit of 10000000 ways to move"},
             {"abababababababababR", "limit of 10000000 ways to move"},
             {"oafoafoafoafoafoafoafoafoR", "limit of 10000000 ways to move"},
             {"(ab)W", "limit of 128 legs in one move"},
             {"(cas)9fW", "limit of 6 pieces"}}) {
        const std::string text = description;
        EXPECT_THAT([&] { (void)compile_xbetza(text, {}); },
                    ThrowsMessage<InputError>(HasSubstr(cause)))
            << text;
    }
}

}  // namespace
}  // namespace legwork

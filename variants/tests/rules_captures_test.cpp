// Rules by which a capture or a move changes, returns or removes pieces. The expected positions
// follow from the rules.

#include <gmock/gmock.h>

#include "variants/tests/game.hpp"
#include "variants/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

std::string with_homes(const std::string& key) {
    std::string items;
    for (const char* home : {"k=c1", "p=2", "a=a1 b1", "b=1", "c=b2", "+a=-1"})
        items += key + ".homes." + home + ";";
    return items;
}

const Samples rebirth_samples("rebirth", {with_homes("rebirth"),
                                          with_homes("rebirth") + "rebirth.pieces=p a;"});

TEST(Rebirth, ChoosesTheHomeByFileOrColour) {
    const Game game("circe");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2R5/4K3 w - - moves c2c4"), "4k3/2p5/8/8/2R5/8/8/4K3");
    EXPECT_EQ(game.board("4k3/8/8/8/2n5/8/2R5/4K3 w - - moves c2c4"), "4k1n1/8/8/8/2R5/8/8/4K3");
    EXPECT_EQ(game.board("4k1b1/8/8/8/2n5/8/2R5/4K3 w - - moves c2c4"), "4k1b1/8/8/8/2R5/8/8/4K3");
}

TEST(Rebirth, FindsTheHomesOfAnotherArray) {
    EXPECT_EQ(
        Game("capablanca", "rebirth: true").board("5k4/10/10/10/2c7/10/2R7/5K4 w - - moves c2c4"),
        "5k1c2/10/10/10/2R7/10/10/5K4");
}

TEST(Rebirth, ARebornRookCastlesWithAKingThatHasNotMoved) {
    EXPECT_EQ(Game("circe").moves("4k3/8/8/1n6/8/8/8/R3K3 w Q - moves a1a3 b5a3", "e1c"), "e1c1");
}

TEST(Rebirth, IsRefusedWhereTheHomeIsInDoubt) {
    EXPECT_THAT(definition_fault("modern", "rebirth: true"),
                HasSubstr("under 'homes', give 'n' one square"));
    EXPECT_THAT(definition_fault("crazyhouse", "rebirth: true"),
                HasSubstr("'rebirth' cannot be combined with 'drops'"));
}

const Samples captor_rebirth_samples("captor_rebirth", {with_homes("captor_rebirth"),
                                                        with_homes("captor_rebirth") +
                                                            "captor_rebirth.takes_at_home=false;"});

TEST(CaptorRebirth, NeedsAFreeHomeToCaptureOrToCheck) {
    const Game game("anticirce");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2Q5/4K3 w - - moves c2c4"), "4k3/8/8/8/8/8/8/3QK3");
    EXPECT_EQ(game.moves("4k3/8/8/8/2p5/8/2Q5/3NK3 w - -", "c2c"), "c2c1 c2c3");
    EXPECT_EQ(game.moves("3nk3/8/8/4Q3/8/8/8/3NK3 w - -", "d1"), "d1b2 d1c3 d1e3 d1f2");
}

TEST(CaptorRebirth, MayForbidACaptureOnTheHomeSquare) {
    const std::string position = "4k3/8/8/8/8/8/2Q5/3nK3 w - -";
    EXPECT_EQ(Game("anticirce").moves(position, "c2d1"), "c2d1");
    EXPECT_EQ(Game("chess", "captor_rebirth: {takes_at_home: false}").moves(position, "c2d1"), "");
}

const Samples defection_samples("defection", {"defection=true;", "defection.pieces=p a;"});

TEST(Defection, ACaptorChangesSidesAndMayNotCheckItsOldKing) {
    const Game game("andernach");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2R5/4K3 w - - moves c2c4"), "4k3/8/8/8/2r5/8/8/4K3");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/2R1p3/4K3 w - -", "c2e"), "");
}

const Samples conversion_samples("conversion", {"conversion=true; pieces.k.royal=none;"});

TEST(Conversion, TurnsWhatTheMovedPieceObserves) {
    EXPECT_EQ(Game("plain", "conversion: true").board("s3/s3/2sw/R3 w moves a1a2"), "s3/S3/R1Sw/4");
}

TEST(Conversion, OnlySuspendsTheRightToCastle) {
    const Game game("benedict");
    const std::string converted = "4k3/8/8/8/8/7r/5B2/4K2R b K - moves h3h2";
    EXPECT_THAT(game.fen(converted), HasSubstr("suspended=h1"));
    EXPECT_EQ(game.moves("4k3/7r/8/8/8/8/2B5/4K2R b K - moves h7h5 c2e4 e8d8", "e1g"), "e1g1");
}

const Samples contagion_samples("contagion", {"contagion.pieces=b;",
                                              "contagion.pieces=a c; contagion.immune=p;"});

TEST(Contagion, TakesThePlaceOfPromotionAndSparesTheKing) {
    const Game game("werewolf");
    EXPECT_EQ(game.moves("w3k3/1P6/8/8/8/8/8/4K3 w - -", "b7a"), "b7a8");
    EXPECT_EQ(game.board("w3k3/1P6/8/8/8/8/8/4K3 w - - moves b7a8"), "W3k3/8/8/8/8/8/8/4K3");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/4w3/4K3 w - - moves e1e2"), "4k3/8/8/8/8/8/4K3/8");
}

const Samples indirect_capture_samples(
    "indirect_capture",
    {"pieces.a.betza=mR; pieces.b.betza=mQ; pieces.c.betza=mQkK; indirect_capture.pinch=a; "
     "indirect_capture.leap=b; indirect_capture.mimic=c;",
     "pieces.a.betza=Q; pieces.b.betza=mQ3; indirect_capture.coordinate=a; "
     "indirect_capture.withdraw=b;"});

TEST(IndirectCapture, EachMethodTakesItsVictims) {
    const Game game("ultima");
    EXPECT_EQ(game.board("7k/8/8/3W4/3p4/1Lp5/8/K2P4 w - - moves d1d3"), "7k/8/8/3W4/8/1L1P4/8/K7");
    EXPECT_EQ(game.board("7k/8/8/8/3p4/3W4/8/K7 w - - moves d3d1"), "7k/8/8/8/8/8/8/K2W4");
    EXPECT_EQ(game.board("7k/8/8/p7/8/3C4/8/K2p4 w - - moves d3d5"), "7k/8/8/3C4/8/8/8/K7");
    EXPECT_EQ(game.board("7k/8/8/3p4/8/3p4/8/K2L4 w - - moves d1d7"), "7k/3L4/8/8/8/8/8/K7");
}

TEST(IndirectCapture, AMimicTakesEachByItsOwnMethod) {
    EXPECT_EQ(Game("ultima").board("7k/8/8/1Ppp4/8/3l4/3X4/K2w4 w - - moves d2d4"),
              "7k/8/8/1Ppp4/3X4/8/8/K7");
}

TEST(IndirectCapture, IsRefusedForAPieceThatLeaps) {
    EXPECT_THAT(definition_fault("chess", "indirect_capture: {pinch: n}"),
                HasSubstr("unlike the Knight"));
}

const Samples pickup_samples("pickup", {"pickup=true; drops.captures=true;"});

TEST(Pickup, LiftsAPieceIntoTheHand) {
    const Game game("plain", "drops: true, pickup: {pieces: s}");
    EXPECT_EQ(game.moves("4/4/4/S3[] w"), "S^a1");
    EXPECT_EQ(game.board("4/4/4/S3[] w moves S^a1"), "4/4/4/4[S]");
}

const Samples waiting_row_samples("waiting_row", {"waiting_row=true;"});

TEST(WaitingRow, APieceEntersBehindItsFriendOrIsLostWithIt) {
    const Game game("musketeer");
    const std::string position = "********/1r2k3/8/8/8/8/8/8/1N2K3/*C****** ";
    EXPECT_EQ(game.board(position + "w - - moves b1c3"),
              "********/1r2k3/8/8/8/8/2N5/8/1C2K3/********");
    EXPECT_EQ(game.board(position + "b - - moves b8b1"), "********/4k3/8/8/8/8/8/8/1r2K3/********");
}

}  // namespace
}  // namespace legwork

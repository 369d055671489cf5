// SjaakII's variants.txt, read as --load reads it.

#include <gmock/gmock.h>

#include "engine/tests/formats/foreign_file.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const std::string sjaak_game = R"(Variant: Game (4x4)
Board: 4x4
FEN: "3k/4/P3/K3 w - -"
Zone: far = a3,b3,a4,b4
Piece: King
Move: leap (0,1)
Symbol: "K", "K,k"
Flags: royal
Piece: Rider
Move: ride (2,1)
Symbol: "N", "N,n"
Piece: Pawn
Move: step N
Capture: step NE,NW
Symbol: " ", "P,p"
Promotion: far, empty, "N"
)";

TEST(SjaakFile, PromotionIsOptionalWhereThePieceCanStillMove) {
    const Game game = foreign_game(sjaak_game);
    EXPECT_EQ(game.moves("start", "a2"), "a2a3 a2a3n");
    EXPECT_EQ(game.moves("3k/P3/4/K3 w - -", "a3"), "a3a4n");
}

TEST(SjaakFile, NamesTheLineOfWhatItDoesNotKnow) {
    EXPECT_THAT(first_refusal(sjaak_game + "Move: wriggle (1,1)\n"), HasSubstr("game.txt:17:"));
    EXPECT_THAT(first_refusal(sjaak_game + "Flags: invisible\n"), HasSubstr("'invisible'"));
}

const std::string sjaak_pieces = R"(
Board: 4x4
FEN: "k2r/4/4/K2R w K -"
Piece: King
Move: leap (0,1)
Symbol: "K", "K,k"
Flags: royal
Piece: Rook
Move: slide (H,V)
Symbol: "R", "R,r"
)";

// SjaakII 1.4.1 lists a castling for the first of these, and none for the second.
TEST(SjaakRefusals, CoverCastlingThatLegworkWouldPlayOtherwise) {
    const std::string game = "Variant: Game" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(game + "Castle: white a1-c2 with d1\n"),
                testing::HasSubstr("game.txt:11:1: castling is supported only along one rank"));
    EXPECT_THAT(foreign_refusal(game + "Castle: white b1-c1 with d1\n"),
                testing::HasSubstr("game.txt:11:1: the king starts on a1 and not on 'b1'"));
}

TEST(SjaakRefusals, OfABadNameSpareTheOtherGames) {
    const std::string text = "Variant: \"Chess\"" + sjaak_pieces + "Variant: Game" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(text, "chess"),
                testing::HasSubstr(":1:1: 'Variant:' needs a name"));
    EXPECT_EQ(foreign_game(text).moves("start", "a1"), "a1a2 a1b1");
}

TEST(MistypedHeading, LetsNoBuiltInVariantStandInForTheGame) {
    const std::string sjaak = "Variant: Game" + sjaak_pieces + "variant: Chess" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(sjaak, "chess"),
                testing::HasSubstr(":11:1: SjaakII sees no variant"));
    EXPECT_EQ(foreign_refusal(sjaak), "game was accepted");
    for (const std::string heading : {"GAME: chess", " Game: chess"}) {
        EXPECT_THAT(foreign_refusal("version 4.8(w)\n// games\n" + heading + "\n8x8\n", "chess"),
                    testing::HasSubstr(":3:1: Fairy-Max sees no game"));
    }
}

// As in SjaakII 1.4.1, whose counts agree in games like these.
TEST(SjaakReading, StopsAPieceAtItsBlockButLetsItCaptureThere) {
    const Game game =
        foreign_game("Variant: Game" + sjaak_pieces + "Zone: wall = d3, b1\nBlock: wall, empty\n");
    EXPECT_EQ(game.moves("k3/4/4/K2R w", "d1"), "d1c1 d1d2");
    EXPECT_EQ(game.moves("k3/3r/4/K2R w", "d1d"), "d1d2 d1d3");
    EXPECT_EQ(game.moves("k2r/4/4/K2R b", "d4d"), "d4d1 d4d2 d4d3");
}

TEST(SjaakReading, LeavesOutUndefinedPromotionsAndSquaresBeyondTheLast) {
    // e2 is the square after d2, which is a3.
    const Game game = foreign_game("Variant: Game" + sjaak_pieces +
                                   "Zone: far = b4, e4, e2\nPiece: Pawn\nMove: step N\n"
                                   "Symbol: \"P\", \"P,p\"\nPromotion: far, empty, \"QR\"\n");
    EXPECT_EQ(game.moves("3k/1P2/4/K3 w", "b3"), "b3b4r");
    EXPECT_EQ(game.moves("3k/4/P3/K3 w", "a2"), "a2a3 a2a3r");
}

}  // namespace
}  // namespace legwork

#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

// The tests of each mechanism spell its moves. These are the remaining forms.

TEST(Spelling, RanksMayHaveTwoDigits) {
    EXPECT_EQ(Game("xiangqi").moves("start", "b3b1"), "b3b10");
}

TEST(Spelling, CastlingNamesThePartnerWhereTheKingAlsoHasAPlainMove) {
    EXPECT_EQ(Game("chess", "pieces: {k: {betza: rD}}").moves("4k3/8/8/8/8/8/8/4K2R w K", "e1"),
              "e1g1 e1h1");
}

TEST(Spelling, VictimsOffTheDestinationGoLegByLeg) {
    EXPECT_EQ(Game("plain", "pieces: {w: {betza: cafmW}}").moves("4/4/s3/W3 w"), "a1a2,a2a3");
}

TEST(Spelling, AnUnloadedPieceAddsItsJourney) {
    const Game game("plain", "pieces: {r: {betza: cuR}}");
    EXPECT_EQ(game.moves("s3/4/4/R3 w"), "a1a4,a4a1");
    EXPECT_EQ(game.board("s3/4/4/R3 w moves a1a4,a4a1"), "R3/4/4/s3");
}

TEST(Spelling, MovesThatLookAlikeAreSpeltApart) {
    EXPECT_EQ(Game("plain", "gating: true, promotion: {pieces: p, to: r, zone: 2, optional: true}")
                  .moves("4/4/4/P3[R] w A"),
              "a1a2 a1a2/r a1a2r a1a2rr");
    EXPECT_EQ(Game("chess", "pieces: {k: {betza: isO2isO3}}, castling: null, chess960: true")
                  .moves("4k3/8/8/8/8/8/8/R3K3 w Q", "e1"),
              "e1b1&a1c1 e1c1&a1d1");
}

}  // namespace
}  // namespace legwork

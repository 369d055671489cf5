#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

TEST(PromotedForms, GoToTheHandAsWhatEachWas) {
    const Game game("plain", "promotion: {pieces: p w, to: r, zone: 4}, drops: {captures: true}");
    EXPECT_EQ(game.board("3r/PW2/4/4 w moves a3a4r d4a4"), "r3/1W2/4/4[p]");
    EXPECT_EQ(game.board("3r/PW2/4/4 w moves b3b4r d4b4"), "1r2/P3/4/4[w]");
    const std::string fen = game.fen("3r/PW2/4/4 w moves b3b4r");
    EXPECT_EQ(fen, "1R~1r/P3/4/4[] b - - 0 1 {was=w:b4}");
    EXPECT_EQ(game.board(fen + " moves d4b4"), "1r2/P3/4/4[w]");
    EXPECT_THAT(game.refusal("1R~1r/P3/4/4[] b {was=s:b4}"),
                HasSubstr("no such piece can promote"));
}

TEST(PromotedForms, RememberTheirOriginThroughTwoPromotionsAndInPlace) {
    const Game twice("plain",
                     "promotion: [{pieces: p, to: w, zone: 3}, {pieces: w, to: r, zone: 4}], "
                     "drops: {captures: true}");
    EXPECT_EQ(twice.board("2r1/4/P3/4 w moves a2a3w c4d4 a3a4r d4a4"), "r3/4/4/4[p]");
    const Game in_place(
        "plain", "promotion_in_place: {pieces: p, to: s, zone: all}, drops: {captures: true}");
    EXPECT_EQ(in_place.board("r3/4/4/P3 w moves a1a1s a4a1"), "4/4/4/r3[p]");
}

TEST(PromotedForms, AreReadAsEachSidesOwnPawnAndMayAllRevertToOne) {
    const Game sided(
        "plain",
        "promotion: {pieces: {white: p, black: w}, to: r, zone: -1}, drops: {captures: true}");
    EXPECT_EQ(sided.board("4/4/4/Wr~2 w moves a1b1"), "4/4/4/1W2[W]");
    EXPECT_EQ(sided.board("4/4/wR~2/4 b moves a2b2"), "4/4/1w2/4[p]");
    const Game one(
        "plain", "promotion: {pieces: p w, to: r, zone: 4}, drops: {captures: true, revert_to: p}");
    EXPECT_EQ(one.board("3r/1W2/4/4 w moves b3b4r d4b4"), "1r2/4/4/4[p]");
}

TEST(PromotedForms, KeepTheFirstMovesAndFacesOfTheirKind) {
    const Game game(
        "plain",
        "start: 4/4/4/W3 w, pieces: {w: {betza: fWifD, first_move: zone}, +w: {as: r}}, "
        "promotion: [{pieces: p, to: w, zone: 4}, {to: [promoted], zone: 3, optional: true}], "
        "drops: {captures: true}");
    EXPECT_EQ(game.moves("4/4/4/W~3 w"), "a1a2 a1a3 a1a3+");
}

}  // namespace
}  // namespace legwork

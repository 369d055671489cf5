#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples paralysis_samples("paralysis",
                                {"paralysis=true;", "paralysis.pieces=all;",
                                 "paralysis.by=a p; paralysis.pieces=all; paralysis.betza=KcpR;"});

TEST(Paralysis, BindsPiecesOfOneKindThatObserveEachOther) {
    const Game game("plain", "paralysis: true");
    EXPECT_EQ(game.moves("r3/4/4/R2W w"), "d1c1 d1d2");
    EXPECT_EQ(game.moves("r3/s3/4/RW2 w", "a1"), "a1a2 a1a3");
}

TEST(Paralysis, AnswersACheckAndForbidsFreeingTheChecker) {
    const Game game("madrasi");
    EXPECT_EQ(game.moves("4r2k/R7/8/8/8/8/8/4K3 w - -", "a7"), "a7a8 a7e7");
    EXPECT_EQ(game.moves("R3r2k/8/8/8/8/8/8/4K1N1 w - -", "g1"), "g1e2 g1f3 g1h3");
    EXPECT_EQ(game.moves("R3r2k/8/1N6/8/8/8/8/4K3 w - -", "b6c"), "b6c4");
}

TEST(Paralysis, FollowsTheLegsOfAnyPiece) {
    const Game game("madrasi", "pieces: {n: {betza: NN}}");
    EXPECT_EQ(game.moves("7k/8/8/2n5/8/8/8/N6K w - -", "a1"), "");
    EXPECT_EQ(game.moves("7k/8/8/2n5/8/1P6/8/N6K w - -", "a1"), "a1c2 a1e3 a1g4");
}

TEST(Paralysis, ByAPieceWithABadDescriptionNamesThatFault) {
    EXPECT_THAT(
        definition_fault("plain", "pieces: {w: {betza: 'W%'}}, paralysis: {by: w, betza: K}"),
        HasSubstr("'%'"));
}

}  // namespace
}  // namespace legwork

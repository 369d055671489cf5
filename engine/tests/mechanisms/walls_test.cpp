#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples walls_samples("walls",
                            {"walls.rule=origin;",
                             "walls.rule=edge; walls.zone=3; walls.instead_of_move=true;"});

TEST(Walls, BlockCanBeHoppedAndAreNeverTaken) {
    const Game game("plain", "pieces: {c: {betza: pR}}");
    EXPECT_EQ(game.moves("4/*3/4/R*2 w"), "a1a2");
    EXPECT_EQ(game.moves("4/4/*3/C3 w"), "a1a3 a1a4");
}

TEST(Walls, AnywhereIncludesTheSquareJustLeft) {
    const Game game("plain", "walls: {rule: anywhere, zone: a}");
    EXPECT_EQ(game.moves("*3/4/4/P3 w"), "a1a2,a2a1 a1a2,a2a3");
    EXPECT_EQ(game.board("*3/4/4/P3 w moves a1a2,a2a3"), "*3/*3/P3/4");
}

TEST(Walls, AMovingWallMustMove) {
    const Game game("plain", "walls: {rule: moving, zone: a}");
    EXPECT_EQ(game.moves("*3/4/4/P3 w"), "a1a2,a2a1 a1a2,a2a3");
    EXPECT_EQ(game.board("*3/4/4/P3 w moves a1a2,a2a3"), "4/*3/P3/4");
}

TEST(Walls, CanGoWhereEnPassantOrCastlingMadeRoom) {
    EXPECT_EQ(Game("duck").moves("7k/8/8/3pP3/8/8/8/K7 w - d6", "e5d6,d6d5"), "e5d6,d6d5");
    EXPECT_EQ(Game("duck", "walls: {zone: e1..h1}").moves("7k/8/8/8/8/8/8/4K2R w K", "e1g"),
              "e1g1,g1e1 e1g1,g1h1");
}

TEST(Walls, AShotGoesWhereThePieceCouldMoveNext) {
    EXPECT_EQ(Game("plain", "walls: {rule: shot}").moves("4/s3/4/W3 w", "a1a2"),
              "a1a2,a2a1 a1a2,a2b2");
}

TEST(Walls, OriginLeavesATrail) {
    EXPECT_EQ(Game("plain", "walls: {rule: origin}").moves("4/4/4/W3 w"), "a1a2,a2a1 a1b1,b1a1");
}

TEST(Walls, EdgeGrowsFromTheRimOrAWall) {
    EXPECT_EQ(Game("plain", "walls: {rule: edge, zone: b}").moves("4/2*1/4/3P w"),
              "d1d2,d2b1 d1d2,d2b3 d1d2,d2b4");
}

TEST(Walls, CanComeInsteadOfAMove) {
    EXPECT_EQ(Game("plain", "walls: {rule: anywhere, zone: d4, instead_of_move: true}")
                  .moves("4/4/4/P3 w"),
              "a1a1,a1d4 a1a2");
}

TEST(Walls, MayNotBecomeTheScreenOfAnEnemyHopper) {
    const Game game("shako", "walls: {rule: anywhere, zone: a2 b2}");
    EXPECT_EQ(game.moves("c8k/10/10/10/10/10/10/10/10/K8P w", "j1"), "j1j2,j2b2");
}

TEST(Walls, ShelterTheWayOfACastlingKingThatCanBeLost) {
    const Game game("atomic", "walls: {rule: moving, zone: d2 e2}");
    EXPECT_EQ(game.moves("3rk3/8/8/8/8/8/8/R3K3 w Q", "e1c1"), "e1c1,c1d2");
}

TEST(Walls, ThatMoveAreRefusedWithAKingThatMustAnswerCheck) {
    EXPECT_THAT(definition_fault("chess", "walls: {rule: moving}"),
                testing::HasSubstr("could expose the king"));
}

}  // namespace
}  // namespace legwork

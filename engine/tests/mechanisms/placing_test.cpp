#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

Game placing_game(const std::string& keys) {
    return Game("plain", "drops: {endless: s}, placing: {" + keys + "}");
}

const Samples placing_samples(
    "placing", {"drops.endless=p; placing.rule=beside_friend;",
                "drops.captures=true; placing.rule=apart_from_enemy; placing.opening=2;",
                "drops.endless=a; placing.rule=enclosing;"});

TEST(Placing, BesideAFriend) {
    EXPECT_EQ(placing_game("rule: beside_friend").moves("3s/4/4/S3 w"), "S@a2 S@b1 S@b2");
}

TEST(Placing, ApartFromAnEnemyAllowsADiagonalNeighbour) {
    EXPECT_EQ(placing_game("rule: apart_from_enemy").moves("4/4/1s2/4 w", "S@a"), "S@a1 S@a3 S@a4");
}

TEST(Placing, EnclosingNeedsAnOwnPieceAtTheOtherEnd) {
    EXPECT_EQ(placing_game("rule: enclosing").moves("s3/s3/ss2/Sss1 w"), "S@c3 S@d1");
}

TEST(Placing, FallingStacksUpFromTheFirstRankForBothSides) {
    EXPECT_EQ(placing_game("rule: falling").moves("S3/s3/SS2/ssS1 b"), "S@b3 S@c2 S@d1");
}

TEST(Placing, FillsTheOpeningZoneFirst) {
    const Game game = placing_game("rule: beside_friend, opening: {white: d4, black: d4}");
    EXPECT_EQ(game.moves("4/4/4/S3 w"), "S@d4");
    EXPECT_EQ(game.moves("3s/4/4/S3 w"), "S@a2 S@b1 S@b2");
}

}  // namespace
}  // namespace legwork

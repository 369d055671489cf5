#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples explosion_samples(
    "explosion", {"explosion.spares=p;", "pieces.k.royal=none; explosion=true;",
                  "explosion.immune=a; explosion.leaves_walls=true; pieces.k.royal=last;"});

TEST(Explosion, RemovesTheCapturerAndTheNeighbours) {
    EXPECT_EQ(Game("plain", "explosion: true").board("sS1s/1s*1/p3/1R2 w moves b1b3"),
              "3s/2*1/4/4");
}

TEST(Explosion, SparesHoldOnlyAsBystanders) {
    EXPECT_EQ(Game("plain", "explosion: {spares: p}").board("4/pps1/1P2/4 w moves b2b3"),
              "4/p3/4/4");
}

TEST(Explosion, ImmunePiecesSurviveTheirOwnCapture) {
    EXPECT_EQ(Game("plain", "explosion: {immune: r}").board("4/rss1/4/1R2 w moves b1b3"),
              "4/rR2/4/4");
}

TEST(Explosion, CanLeaveWalls) {
    EXPECT_EQ(Game("plain", "explosion: {leaves_walls: true}").board("4/Sss1/4/1R2 w moves b1b3"),
              "4/*1*1/4/4");
}

TEST(Explosion, MayNotTakeTheOwnKingWithIt) {
    EXPECT_EQ(Game("atomic").moves("7k/8/8/8/8/8/n6R/K7 w", "h2a"), "");
    EXPECT_EQ(Game("atomic").moves("7k/8/8/8/8/8/n7/K7 w"), "a1b1 a1b2");
}

TEST(Explosion, OfTheEnemyKingAnswersCheck) {
    EXPECT_EQ(Game("atomic").moves("r5nk/8/8/8/8/8/8/K5R1 w", "g1"), "g1g8");
}

TEST(Explosion, KingsThatTouchCannotBeChecked) {
    EXPECT_EQ(Game("atomic").moves("r7/8/8/8/8/8/1k5P/K7 w", "h2"), "h2h3 h2h4");
}

TEST(Explosion, PartingKingsGivesCheckWhereThatIsForbidden) {
    // The rook checks as soon as White's king no longer touches Black's.
    const Game game("atomic", "pieces: {k: {royal: always}}, giving_check: never");
    EXPECT_EQ(game.moves("8/8/8/8/8/R7/8/kK6 w", "b1"), "b1a2 b1b2");
}

TEST(Explosion, AKingThatCameBackFromTheHandIsASecondOne) {
    const Game game("crazyhouse", "explosion: true");
    EXPECT_EQ(game.moves("8/8/8/8/8/8/8/K6K[] w", "h1"), "h1g1 h1g2 h1h2");
}

TEST(Explosion, SparesEachSidesOwnSet) {
    const Game game("plain", "explosion: {spares: {white: s}, immune: {black: w}}");
    EXPECT_EQ(game.board("4/Sps1/1W2/4 w moves b2b3"), "4/S3/4/4");
    EXPECT_EQ(game.board("4/Sws1/1P2/4 b moves b3b2"), "4/S3/1w2/4");
}

}  // namespace
}  // namespace legwork

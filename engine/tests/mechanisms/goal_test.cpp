#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

Game goal_game(const std::string& keys) {
    return Game("plain", "goal: {pieces: w, " + keys + "}");
}

const Samples goal_samples("goal", {"goal.pieces=k; goal.zone=-1;",
                                    "goal.pieces=all; goal.zone=-1; goal.safe=true;"});

TEST(Goal, IsReachedOnlyByItsPiecesInTheirOwnZone) {
    const Game game = goal_game("zone: -1");
    EXPECT_EQ(game.ending("W3/3p/4/4 b"), "goal");
    EXPECT_EQ(game.ending("4/3P/4/w3 w"), "goal");
    EXPECT_EQ(game.ending("R3/3p/4/W3 b"), "");
}

TEST(Goal, CanNeedSeveralPieces) {
    EXPECT_EQ(goal_game("zone: -1, count: 2").ending("W3/3p/4/4 b"), "");
    EXPECT_EQ(goal_game("zone: -1, count: 2").ending("WW2/3p/4/4 b"), "goal");
}

TEST(Goal, OrFilledNeedsOnePieceInAFullZone) {
    const Game game = goal_game("zone: -1, count: 2, or_filled: true");
    EXPECT_EQ(game.ending("Wsss/3p/4/4 b"), "goal");
    EXPECT_EQ(game.ending("Wss1/3p/4/4 b"), "");
    EXPECT_EQ(game.ending("ssss/3p/4/4 b"), "");
}

TEST(Goal, SafeCountsOnlyUnattackedPieces) {
    const Game game = goal_game("zone: -1, safe: true");
    EXPECT_EQ(game.ending("W2r/4/4/4 b"), "");
    EXPECT_EQ(game.ending("W3/3r/4/4 b"), "goal");
}

TEST(Goal, SafeWithReplyAlsoCountsAPieceThatWasLeftAlone) {
    EXPECT_EQ(goal_game("zone: -1, safe: true, reply: true").ending("W2r/4/4/4 b moves d4c4"),
              "goal");
    EXPECT_EQ(goal_game("zone: -1, safe: true").ending("W2r/4/4/4 b moves d4c4"), "");
}

TEST(Goal, ReplyGivesTheOpponentOneMoreMove) {
    const Game game = goal_game("zone: -1, reply: true");
    EXPECT_EQ(game.ending("W2r/4/4/4 b"), "");
    EXPECT_EQ(game.ending("W2r/4/4/4 b moves d4d3"), "goal");
    EXPECT_EQ(game.ending("W2r/4/4/4 b moves d4a4"), "");
}

TEST(Goal, InARaceOfKingsOnlyBlackRepliesAndOnlyToDrawLevel) {
    const Game game("racingkings");
    EXPECT_EQ(game.moves("7K/k7/8/8/8/8/8/8 b"), "a7a6 a7a8 a7b6 a7b7 a7b8");
    EXPECT_EQ(game.ending("7K/8/k7/8/8/8/8/8 b"), "goal");
    EXPECT_EQ(game.ending("7k/K7/8/8/8/8/8/8 w"), "goal");
}

}  // namespace
}  // namespace legwork

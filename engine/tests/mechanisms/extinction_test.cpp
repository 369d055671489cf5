#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples extinction_samples(
    "extinction",
    {"extinction.pieces=p;", "extinction.pieces=a b; extinction.at=1; extinction.opponent_has=2;"});

TEST(Extinction, EndsWhenAnyOneKindIsGone) {
    const Game game("plain", "extinction: {pieces: w r}");
    EXPECT_EQ(game.ending("wr2/4/4/WR2 w"), "");
    EXPECT_EQ(game.ending("wr2/4/4/WR2 w moves b1b4"), "extinction");
}

TEST(Extinction, TogetherCountsThemAsOneKind) {
    const Game game("plain", "extinction: {pieces: w r, together: true}");
    EXPECT_EQ(game.ending("w3/4/4/R3 w"), "");
    EXPECT_EQ(game.ending("p3/4/4/R3 w"), "extinction");
}

TEST(Extinction, CountsPiecesInHand) {
    EXPECT_EQ(Game("plain", "drops: true, extinction: {pieces: w}").ending("w3/4/4/4[W] w"), "");
}

TEST(Extinction, EachRuleOfAListHasItsOwnNumber) {
    const Game game("plain", "extinction: [{pieces: w}, {pieces: p, at: 1}]");
    EXPECT_EQ(game.ending("wpp1/4/4/WPP1 w"), "");
    EXPECT_EQ(game.ending("wp2/4/4/WPP1 w"), "extinction");
    EXPECT_EQ(game.ending("1pp1/4/4/WPP1 w"), "extinction");
}

TEST(Extinction, CanDependOnWhatTheOpponentHas) {
    const Game game("plain", "extinction: {pieces: all, at: 1, opponent_has: 2}");
    EXPECT_EQ(game.ending("w3/4/4/W3 b"), "");
    EXPECT_EQ(game.ending("w3/4/4/WP2 b"), "extinction");
}

TEST(Extinction, LastReplyLetsABareKingEvenTheScore) {
    const Game game("shatranj");
    EXPECT_EQ(game.ending("7k/8/8/8/8/8/8/KR6 b"), "");
    EXPECT_EQ(game.ending("7k/8/8/8/8/8/8/KR6 w"), "extinction");
    EXPECT_EQ(game.ending("7k/8/8/8/8/8/8/KRR5 b"), "extinction");
}

TEST(Extinction, BindsOnlyTheSideThatIsNamed) {
    for (const std::string more : {"", ", together: true"}) {
        const Game game("plain", "extinction: {pieces: {black: w}" + more + "}");
        EXPECT_EQ(game.moves("w3/4/4/P3 w"), "a1a2");
        EXPECT_EQ(game.ending("r3/4/4/W3 w"), "extinction");
        EXPECT_EQ(game.ending("w2p/R3/4/4 w moves a3a4"), "extinction");
    }
    const Game both("plain", "extinction: {pieces: {white: r p, black: all}}");
    EXPECT_EQ(both.ending("s3/4/4/RP2 w"), "");
    EXPECT_EQ(both.ending("s3/4/4/RW2 w"), "extinction");
    EXPECT_EQ(both.ending("4/4/4/RP2 w"), "extinction");
}

}  // namespace
}  // namespace legwork
